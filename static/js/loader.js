// PyScript names stages, not bytes, and is silent when a file is missing. So the large files are
// fetched and counted here, and their responses handed over when the runtime asks for them.
const STALL_SECONDS = 20;
const START_SECONDS = 90;
const STEPS = 25;
// The files come in the order in which they are needed, so that each is worked on while the next
// is on its way. The next is asked for when only so many bytes are still to come.
const BYTES_AHEAD = navigator.serviceWorker?.controller ? Infinity : 500_000;

const root = document.documentElement;
const { downloads, modules, preloads = [] } = JSON.parse(document.getElementById("start-up").textContent);
const total = downloads.reduce((sum, [, size]) => sum + size, 0);
const absolute = (address) => new URL(address, location.href).href;
const queue = [];
let requested = 0;
let received = 0;
let shown;
let broken = false;
let watchdog;

function setState(state) {
  if (![state, "ready"].includes(root.dataset.state) && !broken) root.dataset.state = state;
}

function fail() {
  setState("failed");
  broken = true;
}

// Not on the root, where each step would restyle the whole page.
function showProgress(share) {
  if (share === shown) return;
  shown = share;
  for (const status of document.querySelectorAll(".status")) status.style.setProperty("--loaded", Math.min(1, share));
}

function advance(bytes) {
  received += bytes;
  while (queue.length && requested - received < BYTES_AHEAD) {
    const { size, start } = queue.shift();
    requested += size;
    start();
  }
  // On a slow line, the runtime's scripts would only keep the first screens from answering.
  if (received > total / 4) for (const address of modules.splice(0)) import(absolute(address)).catch(fail);
  const complete = received >= total;
  showProgress(Math.floor((STEPS * received) / total) / STEPS);
  setState(complete ? "starting" : "loading");
  // A stall is not final: if bytes come again, loading goes on.
  clearTimeout(watchdog);
  watchdog = setTimeout(setState, 1000 * (complete ? START_SECONDS : STALL_SECONDS), "failed");
}

async function count(response, size) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // From the offline cache it all comes at once, and reading a copy would only slow the start.
  if (navigator.serviceWorker?.controller) return advance(size);
  const reader = response.clone().body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) advance(chunk.value.length);
}

// Put `value` in the place of a global until one of `events`. The descriptor is what is kept,
// because Firefox with cookies blocked throws at the very name of `indexedDB`.
function standIn(name, value, ...events) {
  const original = Object.getOwnPropertyDescriptor(window, name);
  const restore = () => (original ? Object.defineProperty(window, name, original) : delete window[name]);
  Object.defineProperty(window, name, { value, configurable: true, writable: true });
  for (const event of events) addEventListener(event, restore, { capture: true, once: true });
}

// PyScript opens a cache of packages in IndexedDB, and never starts where storage is denied.
// We load no packages, so it gets an empty one, until the moment before our Python runs.
function replacePackageCache() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const cache = { transaction: () => ({ objectStore: () => store }), close() {} };
  standIn("indexedDB", { open: () => answer(cache) }, "py:ready", "mpy:ready");
}

export function loadPython() {
  replacePackageCache();
  const fetchAnew = window.fetch.bind(window);
  const early = new Map();
  for (const [address, size] of downloads) {
    const response = new Promise((resolve) => queue.push({ size, start: () => resolve(fetchAnew(address)) }));
    early.set(absolute(address), response);
    response.then((arrived) => count(arrived, size)).catch(fail);
  }
  const handOver = (request, options) => {
    const address = absolute(request.url ?? request);
    const response = early.get(address) ?? fetchAnew(request, options);
    early.delete(address);
    return response;
  };
  standIn("fetch", handOver, "appready");
  document.addEventListener("appready", () => clearTimeout(watchdog));
  addEventListener("unhandledrejection", fail);
  advance(0);
  for (const href of preloads) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
}
