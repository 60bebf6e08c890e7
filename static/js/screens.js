// Which language, screen and dialog is shown. Python hears of it through two events.
import { recall, remember } from "./settings.js";

const app = document.getElementById("app");
const tell = (event) => document.dispatchEvent(new Event(event));
const templateFor = (language) => document.getElementById(`screens-${language}`);

function render(language) {
  document.documentElement.lang = language;
  rescueToast();
  app.replaceChildren(document.importNode(templateFor(language).content, true));
  followAddress();
  tell("screenrender");
}

function followAddress() {
  const screens = [...app.querySelectorAll("[data-screen]")];
  const name = location.hash.slice(1).split("/")[0];
  const shown = screens.find((screen) => screen.dataset.screen === name) ?? screens[0];
  for (const screen of screens) screen.hidden = screen !== shown;
  for (const dialog of app.querySelectorAll("dialog[open]")) dialog.close();
  document.documentElement.dataset.theme = shown.dataset.theme;
}

// The toast moves into an open dialog to be seen, and must not vanish with it.
function rescueToast() {
  document.body.append(document.getElementById("toast"));
}

function onClick({ target }) {
  const { language, open } = target.closest("[data-language], [data-open]")?.dataset ?? {};
  // A click on a sheet itself is one on its backdrop.
  if (target.matches("dialog.sheet") || target.closest("[data-close]")) target.closest("dialog").close();
  if (open) {
    const selector = `[data-dialog="${open}"]`;
    const own = target.closest("[data-screen]")?.querySelector(selector);
    (own ?? app.querySelector(selector)).showModal();
  }
  if (language) {
    remember("language", language);
    render(language);
  }
}

export function showScreens() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  render(wishes.find(templateFor) ?? "en");
  app.addEventListener("click", onClick);
  app.addEventListener("close", rescueToast, true);
  addEventListener("hashchange", () => {
    followAddress();
    tell("screenchange");
  });
}
