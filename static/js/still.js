// A resumed game shows a still of its board until Python is up. It is taken when the tab is hidden,
// of a table whose `data-resumes-as` says that it holds no secret and will resume like this.
import { dropWaitingTap } from "./taps.js";

const root = document.documentElement;
const { release } = document.querySelector("link[rel=manifest]").dataset;
const screen = () => document.querySelector("[data-screen]");
const key = (address) => `${root.dataset.site}${address}`;

function forgetWhere(isOutdated) {
  try {
    for (const each of Object.keys(localStorage)) {
      if (each.startsWith(key("#")) && isOutdated(each)) localStorage.removeItem(each);
    }
  } catch {}
}

// When the saved game changes or goes
export const forgetStill = (id) => forgetWhere((each) => each.endsWith(`/${id}`));

function take() {
  const table = screen();
  if (!table.dataset.resumesAs) return;
  // In the page's own document each copied picture would be fetched, even as the tab closes.
  const inert = document.implementation.createHTMLDocument();
  const copy = inert.importNode(table);
  copy.append(inert.importNode(table.querySelector(".board"), true));
  copy.removeAttribute("data-screen");
  copy.classList.add("still");
  for (const photo of copy.querySelectorAll('[src^="blob:"]')) photo.removeAttribute("src");
  // The security policy forbids `style` in markup.
  for (const element of copy.querySelectorAll("[style]")) {
    element.dataset.style = element.style.cssText;
    element.removeAttribute("style");
  }
  // One for each game, so that the settings never run out of room
  forgetWhere((each) => each.startsWith(key(`#${table.dataset.screen}/`)));
  try {
    localStorage.setItem(key(location.hash), JSON.stringify({ release, language: root.lang, markup: copy.outerHTML }));
  } catch {}
}

function kept() {
  try {
    const found = JSON.parse(localStorage.getItem(key(location.hash)));
    return found?.release === release && found.language === root.lang ? found.markup : null;
  } catch {
    return null;
  }
}

function giveWay(still) {
  if (!still.isConnected) return;
  // Another tab may have played on, and then the tap was meant for something else.
  if (still.dataset.resumesAs !== screen().dataset.resumesAs) dropWaitingTap();
  still.remove();
  // The pieces have been lying there, and need not arrive.
  for (const animation of screen().getAnimations({ subtree: true })) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

function show(markup) {
  screen().insertAdjacentHTML("afterend", markup);
  const still = screen().nextElementSibling;
  for (const element of still.querySelectorAll("[data-style]")) element.style.cssText = element.dataset.style;
  root.toggleAttribute("data-still", true);
  addEventListener("appready", () => giveWay(still), { capture: true, once: true });
}

export function watchStills() {
  const markup = kept();
  if (markup) show(markup);
  // On the window, so that Python has covered the table first.
  addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    if (root.dataset.state === "ready") take();
    // Whoever asked for their slate may have put the tablet down.
    else if (document.querySelector(".still")) dropWaitingTap();
  });
}
