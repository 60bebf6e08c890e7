// PyScript names stages, not bytes, and is silent when a file is missing. So the large files are
// fetched and counted here, and their responses handed over when the runtime asks for them.
const STALL_SECONDS = 20;
const START_SECONDS = 90;
const STEPS = 50;

const root = document.documentElement;
const { downloads, modules, preloads = [], later = [] } = JSON.parse(document.getElementById("start-up").textContent);
const total = Object.values(downloads).reduce((sum, size) => sum + size);
const absolute = (address) => new URL(address, location.href).href;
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

// PyScript opens a cache of packages in IndexedDB, and never starts where storage is denied.
// We load no packages, so it gets an empty one that needs no storage.
function replacePackageCache() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const cache = { transaction: () => ({ objectStore: () => store }), close() {} };
  let open = () => {
    throw new DOMException("This browser has no IndexedDB.", "SecurityError");
  };
  try {
    open = indexedDB.open.bind(indexedDB);
  } catch {
    // Firefox with cookies blocked throws at the very name.
    Object.defineProperty(window, "indexedDB", { value: {} });
  }
  indexedDB.open = (name, ...rest) => (name.startsWith("IDBMap/") ? answer(cache) : open(name, ...rest));
}

export function loadPython() {
  replacePackageCache();
  const fetchAnew = window.fetch.bind(window);
  const early = new Map();
  function download(address) {
    const response = later.includes(address) ? runtime.then(() => fetchAnew(address)) : fetchAnew(address);
    early.set(absolute(address), response);
    return response.then((arrived) => count(arrived, downloads[address])).catch(fail);
  }
  // Our own code comes in while the interpreter starts, instead of sharing the line with it.
  const runtime = Promise.all(Object.keys(downloads).filter((each) => !later.includes(each)).map(download));
  later.forEach(download);
  window.fetch = (request, options) => {
    const address = absolute(request.url ?? request);
    const response = early.get(address) ?? fetchAnew(request, options);
    early.delete(address);
    return response;
  };
  document.addEventListener("appready", () => {
    window.fetch = fetchAnew;
    clearTimeout(watchdog);
  });
  addEventListener("unhandledrejection", fail);
  advance(0);
  for (const href of preloads) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
}
