// Which language and screen is shown. Python hears of it through two events.
import { rescueToast } from "./dialogs.js";
import { recall, remember } from "./settings.js";

const app = document.getElementById("app");
const siteTitle = document.title;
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
  const title = shown.dataset.title ?? shown.querySelector("h1").textContent;
  document.title = shown === screens[0] ? siteTitle : `${title} · ${siteTitle}`;
  return shown;
}

// A table has yet to be drawn, and Python then finds the focus its place.
function focusHeading(screen) {
  if (screen.matches(".table")) return;
  const heading = screen.querySelector("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

function onClick({ target }) {
  const language = target.closest("[data-language]")?.dataset.language;
  if (!language) return;
  remember("language", language);
  render(language);
  app.querySelector(`[data-screen]:not([hidden]) [data-language="${language}"]`)?.focus();
}

export function showScreens() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  render(wishes.find(templateFor) ?? "en");
  // Or a board would be laid out twice: without its fonts, and then with them.
  for (const font of document.fonts) font.load().catch(() => {});
  app.addEventListener("click", onClick);
  addEventListener("hashchange", () => {
    focusHeading(followAddress());
    tell("screenchange");
  });
}
