// Only the screen that the address names is in the document, in one language. The others wait as
// text. Python hears `screenchange` for a new address and `screenrender` for a new language.
import { rescueToast } from "./dialogs.js";
import { prepareDrawings } from "./drawings.js";
import { carryOver, restoreForms } from "./forms.js";
import { parse } from "./markup.js";
import { recall, remember } from "./settings.js";

// Python opens these itself, on any screen.
const DIALOGS = ["bug", "file"];

const root = document.documentElement;
const app = document.getElementById("app");
const siteTitle = document.title;
const tell = (event) => document.dispatchEvent(new Event(event));

// Chromium at times keeps an element of a screen that has gone, and through it all the others.
function dismantle({ target }) {
  for (const element of target.querySelectorAll("*")) element.remove();
}

function render() {
  const name = location.hash.slice(1).split("/")[0];
  rescueToast();
  app.replaceChildren(parse("screen", name) ?? parse("screen", "home"), ...DIALOGS.map((each) => parse("dialog", each)));
  const screen = app.firstElementChild;
  screen.hidden = false;
  screen.addEventListener("screenleft", dismantle);
  restoreForms(screen);
  prepareDrawings(screen);
  root.dataset.theme = screen.dataset.theme;
  const title = screen.dataset.title ?? screen.querySelector("h1").textContent;
  document.title = screen.dataset.screen === "home" ? siteTitle : `${title} · ${siteTitle}`;
  return screen;
}

// A table has yet to be drawn, and Python then finds the focus its place.
function focusHeading(screen) {
  if (screen.matches(".table")) return;
  const heading = screen.querySelector("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

function followAddress() {
  // Python drops a tap on something hidden, and one may still be waiting its turn.
  app.firstElementChild.hidden = true;
  focusHeading(render());
  tell("screenchange");
}

function switchLanguage({ target }) {
  const language = target.closest("[data-language]")?.dataset.language;
  if (!language) return;
  remember("language", language);
  root.lang = language;
  carryOver(app.firstElementChild, render());
  tell("screenrender");
  app.querySelector(`[data-language="${language}"]`)?.focus();
}

export function showScreens() {
  // check.js has gone by the browser's languages.
  if (root.dataset.languages.split(" ").includes(recall("language"))) root.lang = recall("language");
  root.toggleAttribute("data-large-print", recall("large-print") === true);
  render();
  // Or a board would be laid out twice: without its fonts, and then with them.
  for (const font of document.fonts) font.load().catch(() => {});
  app.addEventListener("click", switchLanguage);
  addEventListener("hashchange", followAddress);
}
