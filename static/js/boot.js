// The moments before Python is up: show a screen at once, and load the runtime behind it.
import * as database from "./database.js";
import { watchDialogs } from "./dialogs.js";
import { watchForms } from "./forms.js";
import { loadPython } from "./loader.js";
import { watchReleases } from "./offline.js";
import { showScreens } from "./screens.js";
import * as settings from "./settings.js";
import { watchStills } from "./still.js";
import { watchTaps } from "./taps.js";

const root = document.documentElement;

if (root.dataset.state !== "old") {
  root.dataset.site = `lantern-ankh:${new URL(".", location.href).pathname}`;
  Object.assign(window, { database, settings }); // For web/app/browser
  database.open(); // Before the loader stands in for `indexedDB`
  // Early, so that the runtime is on its way while the screens are built.
  loadPython();
  watchDialogs();
  watchForms();
  watchTaps();
  showScreens();
  watchStills();
  watchReleases();
}
