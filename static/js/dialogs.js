// Dialogs open and close without Python, so that the rules can be read while it loads.
import { parse } from "./markup.js";

// Rules that are opened from a game start at its way of playing, or else its present stage.
function turnTo(dialog, { way, stage }) {
  dialog.querySelector("section[aria-current]")?.removeAttribute("aria-current");
  dialog.querySelector(".sheet-body")?.scrollTo(0, 0);
  const chapter = [way, stage].map((each) => dialog.querySelector(`[data-stages~="${each}"]`)).find(Boolean);
  chapter?.setAttribute("aria-current", "step");
  chapter?.scrollIntoView();
}

function open(name, table) {
  const selector = `[data-dialog="${name}"]`;
  if (!document.querySelector(selector)) document.getElementById("app").append(parse("dialog", name));
  const dialog = document.querySelector(selector);
  dialog.showModal();
  turnTo(dialog, table?.dataset ?? {});
}

function onClick({ target }) {
  // A click on a sheet itself is one on its backdrop.
  if (target.matches("dialog.sheet") || target.closest("[data-close]")) {
    target.closest("dialog").close();
  }
  const opener = target.closest("[data-open]");
  if (opener) open(opener.dataset.open, opener.closest(".table"));
  if (target.closest("[data-print]")) print();
}

// The toast moves into an open dialog to be seen, and must not vanish with it.
export function rescueToast() {
  const toast = document.getElementById("toast");
  if (toast.parentNode !== document.body) document.body.append(toast);
}

export function watchDialogs() {
  document.addEventListener("click", onClick);
  document.addEventListener("close", rescueToast, true);
}
