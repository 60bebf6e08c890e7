// Registers the service worker, and lets a new release in at a moment when nothing can be lost.
const CHECK_MINUTES = 30;
const QUIET_SECONDS = 2;

const root = document.documentElement;
const workers = navigator.serviceWorker;
const scope = new URL(".", location.href).href;
const { release } = document.querySelector("link[rel=manifest]").dataset;

let registration;
let cached; // What the active worker last reported
let workerChanged = false;
let touched = 0;
let pickingFile = false;
let unlock = null;

// A tab at rest holds a shared lock, which the worker counts. So one that is still loading is
// taken to be in use, and one that the browser has frozen need not answer.
function setAtRest(atRest) {
  if (atRest && !unlock) {
    const held = new Promise((resolve) => (unlock = resolve));
    navigator.locks.request(`${scope} at rest`, { mode: "shared" }, () => held).catch(() => {});
  } else if (!atRest) {
    unlock?.();
    unlock = null;
  }
}

// Every screen but home may hold a game or typed input. A release that cannot start holds neither.
function isAtRest() {
  const quiet = document.hidden || performance.now() - touched > 1000 * QUIET_SECONDS;
  const atHome = document.querySelector('[data-state="ready"] [data-screen="home"]');
  const occupied = document.querySelector("[data-busy], [data-postpone-update], dialog[open]");
  return root.dataset.state === "failed" || (quiet && atHome && !occupied && !pickingFile);
}

function onTouch() {
  touched = performance.now();
  setAtRest(false);
}

function showNotice() {
  let notice = registration?.installing && !registration.active ? "filling" : "";
  if (cached?.complete) notice = registration.waiting ? "update" : "ready";
  if (root.dataset.offline !== notice) root.dataset.offline = notice;
}

function advance() {
  showNotice();
  setAtRest(isAtRest());
  if (!unlock) return;
  // Only after a change of worker, so that a reload which does not help is not repeated.
  if (workerChanged && cached && cached.release !== release) {
    workerChanged = false;
    location.reload();
  } else {
    registration?.waiting?.postMessage("take over");
  }
}

// Without a connection, or where workers are denied, this fails and the games go on without it.
async function check() {
  try {
    // Filling the cache must not compete with the start.
    const found = await (root.dataset.state === "ready"
      ? workers.register("service-worker.js")
      : workers.getRegistration());
    // Another copy of the site may lie above this one.
    if (found?.scope !== scope) return;
    registration = found;
    showNotice();
    // A message that wakes the old worker while Chromium stops it holds the new one up for minutes.
    if (!(registration.waiting && cached?.complete)) registration.active?.postMessage("report");
    if (registration.active) await registration.update();
  } catch {}
}

export function watchReleases() {
  // Only Safari on an iPad or iPhone says that it is not the installed app.
  root.toggleAttribute("data-installable", navigator.standalone === false && navigator.maxTouchPoints > 0);
  addEventListener("beforeunload", (event) => root.hasAttribute("data-postpone-update") && event.preventDefault());
  if (!workers) return;

  for (const event of ["pointerdown", "keydown", "hashchange"]) addEventListener(event, onTouch, true);
  for (const event of ["click", "change", "cancel"]) {
    addEventListener(event, ({ target }) => (pickingFile = event === "click" && target.type === "file"), true);
  }
  workers.onmessage = ({ data }) => {
    cached = data;
    advance();
  };
  workers.oncontrollerchange = () => {
    workerChanged = true;
    cached = undefined;
    registration?.active?.postMessage("report");
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? advance() : check()));
  // A Start that has waited for Python goes first.
  document.addEventListener("appready", () => setTimeout(check, 1000 * QUIET_SECONDS));
  addEventListener("online", check);
  setInterval(check, 60_000 * CHECK_MINUTES);
  setInterval(advance, 1000);
  check();
}
