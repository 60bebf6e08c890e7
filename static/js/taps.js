// Two things that must hold from the first moment: no tap is lost, and no double tap counts twice.
const DOUBLE_TAP_MILLISECONDS = 400;

const root = document.documentElement;
const shield = document.getElementById("shield");
let lowering;
let waiting = null;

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
  if (byPointer && control && !control.closest("[data-repeat]")) raiseShield(event);
  if (root.dataset.state !== "ready" && control?.dataset.do) wait(control.dataset.do);
}

const controlFor = (action) => document.querySelector(`[data-screen] [data-do="${action}"]`);

function wait(action) {
  document.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
  waiting = action;
  if (action) controlFor(action)?.setAttribute("data-waiting", "");
}

export function watchTaps() {
  addEventListener("click", onClick, true);
  document.addEventListener("screenchange", () => wait(null));
  document.addEventListener("screenrender", () => wait(waiting));
  document.addEventListener("appready", () => {
    const control = waiting && controlFor(waiting);
    wait(null);
    control?.click();
  });
}
