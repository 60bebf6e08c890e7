// What must hold from the first moment: no tap is lost or kept waiting, and no double tap counts twice.
const DOUBLE_TAP_MILLISECONDS = 400;
const SLIP_PIXELS = 10;

const root = document.documentElement;
const shield = document.getElementById("shield");
let lowering;
let waiting = null;
let press = null;
// Until a browser has made a tap of its own, and again after a key, it draws rings around the focus.
let isPointing = false;

// A browser acts out a mouse before it turns a touch into a click, and lays out the page to do so.
// On a board the lift is the click. Whatever is not plainly one finger's tap is left to the browser.
function onLift(event) {
  const [finger] = event.changedTouches;
  const { target, clientX, clientY } = press ?? {};
  press = null;
  if (!isPointing || !event.cancelable || !target?.closest(".board [data-do]")) return;
  if (Math.hypot(finger.clientX - clientX, finger.clientY - clientY) > SLIP_PIXELS) return;
  event.preventDefault();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

// For a moment an invisible disc lies where the finger was, over whatever has come there since.
function raiseShield({ clientX, clientY }) {
  shield.style.setProperty("translate", `${clientX}px ${clientY}px`);
  shield.hidden = false;
  clearTimeout(lowering);
  lowering = setTimeout(() => (shield.hidden = true), DOUBLE_TAP_MILLISECONDS);
}

// An open dialog lies above the shield, so taps under its disc are stopped here as well.
function isShielded({ clientX, clientY }) {
  if (shield.hidden) return false;
  const { left, right, top, bottom } = shield.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

function onClick(event) {
  const byPointer = event.detail > 0;
  if (byPointer && isShielded(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const control = event.target.closest("a, button, [data-do]");
  if (byPointer && control?.matches("a, button")) isPointing = true;
  if (byPointer && control && !control.closest("[data-repeat]")) raiseShield(event);
  if (root.dataset.state !== "ready" && control?.dataset.do) wait(control);
}

// The control may have been replaced by the time that Python is up, so its place is what is kept.
function wait(control) {
  dropWaitingTap();
  const selector = `[data-do="${control.dataset.do}"]`;
  waiting = { selector, index: [...control.closest("#app > *").querySelectorAll(selector)].indexOf(control) };
  control.setAttribute("data-waiting", "");
}

const waitingControl = () => waiting && document.querySelectorAll(`[data-screen] ${waiting.selector}`)[waiting.index];

export function dropWaitingTap() {
  document.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
  waiting = null;
}

export function watchTaps() {
  addEventListener("pointerdown", (event) => (press = event.isPrimary ? event : null));
  addEventListener("pointercancel", () => (press = null));
  addEventListener("touchend", onLift);
  addEventListener("keydown", () => (isPointing = false));
  addEventListener("click", onClick, true);
  document.addEventListener("screenchange", dropWaitingTap);
  document.addEventListener("screenrender", () => waitingControl()?.setAttribute("data-waiting", ""));
  document.addEventListener("appready", () => {
    const control = waitingControl();
    dropWaitingTap();
    control?.click();
  });
}
