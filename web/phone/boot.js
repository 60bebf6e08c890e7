// The moments before MicroPython is up. The build puts the main page's modules beside this one.
import { loadPython } from "./loader.js";
import encodeQR from "./qr.js";
import * as settings from "./settings.js";
import { watchTaps } from "./taps.js";

const root = document.documentElement;

if (root.dataset.state !== "old") {
  root.dataset.site = `lantern-ankh:${new URL("..", location.href).pathname}`;
  // MicroPython cannot catch the error of a browser that denies storage.
  window.settings = settings;
  window.encodeQR = encodeQR;
  watchTaps();
  loadPython();
}
