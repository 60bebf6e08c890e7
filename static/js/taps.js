// A tap means what lay under the finger when it came down, or nothing if that has gone.
// From the first moment, no tap is lost or kept waiting, and no double tap counts twice.
const CONTROLS = "a, button, [data-do]";
// What makes a move is also kept from the second half of a slow double tap.
const MOVES = ".board :is(.primary, [data-move])";
const DOUBLE_TAP_MILLISECONDS = 400;
const SLOW_DOUBLE_TAP_MILLISECONDS = 850;
const SCROLLING_MILLISECONDS = 100;
const SLIP_PIXELS = 10;

const root = document.documentElement;
const shield = document.getElementById("shield");
let lowering;
let waiting = null;
// The last finger to come down. Any that were there before it are resting.
let press = null;
let lastScroll = -Infinity;
// Until a browser has made a tap of its own, and again after a key, it draws rings around the focus.
let isPointing = false;

// A control may stay and come to do something else. Its label tells, or a `data-means` around it.
const meaningOf = (control) =>
  control && [control.dataset.do, control.matches(".button") && control.textContent, control.closest("[data-means]")?.dataset.means].join();

function onPress({ target, clientX, clientY, identifier }, resting = 0) {
  const control = target.closest(CONTROLS);
  press = { target, clientX, clientY, identifier, resting, control, meaning: meaningOf(control), time: performance.now() };
}

function isWithin(element, { clientX, clientY }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

// A browser clicks what it finds at the lift. After a near miss, that is a control beside the finger.
function wasPressed(control, pressed) {
  if (!pressed.control) return !isWithin(control, pressed);
  return control === pressed.control && meaningOf(control) === pressed.meaning && control.getClientRects().length > 0;
}

// A browser makes no click beside a resting thumb, and is slow to make one on a board, as it first
// acts out a mouse. There the lift is the click. Only the browser knows whether a touch stops a fling.
function onLift(event) {
  const finger = [...event.changedTouches].find(({ identifier }) => identifier === press?.identifier);
  if (!finger || event.touches.length !== press.resting) return;
  const { target, clientX, clientY, resting, time } = press;
  const hasSlid = Math.hypot(finger.clientX - clientX, finger.clientY - clientY) > SLIP_PIXELS;
  if (hasSlid || lastScroll > time - SCROLLING_MILLISECONDS) return;
  if (!resting && !(isPointing && event.cancelable && target.closest(".board [data-do]"))) return;
  if (event.cancelable) event.preventDefault();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

// For a moment an invisible square lies where the finger was, over whatever has come there since.
function raiseShield({ clientX, clientY }) {
  shield.style.setProperty("translate", `${clientX}px ${clientY}px`);
  shield.hidden = shield.inert = false;
  clearTimeout(lowering);
  lowering = setTimeout(() => {
    shield.inert = true;
    lowering = setTimeout(() => (shield.hidden = true), SLOW_DOUBLE_TAP_MILLISECONDS - DOUBLE_TAP_MILLISECONDS);
  }, DOUBLE_TAP_MILLISECONDS);
}

// An open dialog lies above the shield, and an inert shield stops only moves.
const isShielded = (event) => !shield.hidden && isWithin(shield, event) && (!shield.inert || event.target.closest(MOVES));

function onClick(event) {
  const [byPointer, control, pressed] = [event.detail > 0, event.target.closest(CONTROLS), press];
  press = null;
  if (byPointer && (isShielded(event) || (control && pressed && !wasPressed(control, pressed)))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  if (byPointer && event.isTrusted && control?.matches("a, button")) isPointing = true;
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
  addEventListener("pointerdown", (event) => onPress(event));
  // Once a thumb has slid, further fingers send only touch events.
  addEventListener("touchstart", ({ changedTouches, touches }) => onPress(changedTouches[0], touches.length - 1), { passive: true });
  addEventListener("touchcancel", () => (press = null));
  addEventListener("scroll", () => (lastScroll = performance.now()), true);
  addEventListener("touchend", onLift);
  addEventListener("keydown", () => ([isPointing, press] = [false, null]));
  addEventListener("click", onClick, true);
  document.addEventListener("screenchange", dropWaitingTap);
  document.addEventListener("screenrender", () => waitingControl()?.setAttribute("data-waiting", ""));
  document.addEventListener("appready", () => {
    const control = waitingControl();
    dropWaitingTap();
    control?.click();
  });
}
