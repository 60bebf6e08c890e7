// The benchmarks' eyes and hands in the page. Times are milliseconds.
window.probe = (() => {
  const IDLE = 'html[data-state="ready"]:not([data-busy])';
  const SHOWN = "[data-screen]:not([hidden])";
  const find = (selector) => document.querySelector(selector);
  const onShow = (selector) =>
    [...document.querySelectorAll(`${SHOWN} :is(${selector})`)].filter((each) => !each.closest("[hidden]"));

  function until(selector) {
    return new Promise((resolve, reject) => {
      const look = () => {
        if (find('[data-state="failed"], [data-dialog="bug"][open]')) reject(new Error("The page broke."));
        else if (find(selector)) resolve(find(selector));
        else return;
        observer.disconnect();
      };
      const observer = new MutationObserver(look);
      const attributeFilter = ["data-state", "data-busy", "data-waiting", "data-offline", "data-stage", "hidden"];
      observer.observe(document, { subtree: true, childList: true, attributeFilter });
      look();
    });
  }

  // A task that is posted from a frame's callback runs when that frame has been painted.
  function painted() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
  }

  async function ready() {
    await until(IDLE);
    return performance.now();
  }

  async function cached() {
    await until(`${IDLE}[data-offline="ready"]`);
  }

  // Python's board, which answers taps, and not the still
  async function board() {
    await until(`[data-state="ready"] ${SHOWN}[data-view="board"]`);
    return painted();
  }

  // From home, with no time to think.
  async function pressStart(game) {
    const link = await until(`${SHOWN} a[href="#${game}"]`);
    await painted();
    link.click();
    const start = await until(`${SHOWN} [data-do="start"]`);
    await painted();
    start.click();
  }

  async function form(game) {
    await pressStart(game);
    await until(`[data-waiting], ${IDLE}`);
    return painted();
  }

  async function newGame(game) {
    await pressStart(game);
    const time = await board();
    const loads = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const bytes = loads.filter(({ name }) => !name.includes("/cards/")).map((load) => load.transferSize);
    return [time, bytes.reduce((sum, size) => sum + size)];
  }

  // A table of people who tap at random whatever the page offers
  const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
  const action = (...names) => names.map((name) => onShow(`[data-do="${name}"]`)[0]).find(Boolean);

  function nextInStella(stage) {
    const wantsMore = onShow(".pictures [data-marked]").length < 2 + 4 * Math.random();
    if (stage === "slate" && wantsMore) return anyOf(onShow(".pictures :not([data-marked]) > .face"));
    return action("settle", "uncover", "finish", "announce", "any", "continue");
  }

  function nextInNefertiti() {
    const [main] = onShow('[data-part="main"]:not([aria-disabled="true"])');
    return main ?? anyOf(onShow(".board [data-offered]"));
  }

  async function next() {
    // In Stella's reveal, marks show themselves until a scout has a choice.
    const choice = '[data-stage="reveal"]:has([data-do="any"]:not([hidden]))';
    await until(`${IDLE} ${SHOWN}:is(:not([data-stage="suspense"], [data-stage="reveal"]), ${choice})`);
    const { screen, stage, view } = find(SHOWN).dataset;
    if (view === "ending") return null;
    return screen === "stella-table" ? nextInStella(stage) : nextInNefertiti();
  }

  // Where a finger should tap next
  async function aim(selector) {
    const control = selector ? find(selector) : await next();
    if (!control) return null;
    document.getElementById("shield")?.setAttribute("hidden", ""); // It would take this for a double tap.
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  const LEAST_REPORTED = 16;
  const presses = [];
  const events = [];

  function timeTaps() {
    addEventListener("pointerdown", ({ timeStamp }) => presses.push(timeStamp), true);
    const observer = new PerformanceObserver((list) => events.push(...list.getEntries()));
    observer.observe({ type: "event", durationThreshold: LEAST_REPORTED });
  }

  // A tap takes as long as the slowest of its events, each from the input to the next frame on screen.
  async function tapTimes() {
    await new Promise((resolve) => setTimeout(resolve, 1000)); // The browser reports late.
    const times = presses.map(() => LEAST_REPORTED);
    for (const { startTime, duration } of events) {
      const tap = presses.findLastIndex((pressed) => pressed <= startTime + 1);
      if (tap >= 0) times[tap] = Math.max(times[tap], duration);
    }
    return times;
  }

  const remember = (name, value) => settings.remember(name, value);

  // Without a finger, frames or suspense. Gives the handlers' time for each move.
  async function play(moves = Infinity) {
    const times = [];
    remember("pace", "instant");
    for (let control, spent = 0; times.length < moves && (control = await next()); ) {
      const [start, isMove] = [performance.now(), control.matches('[data-do="confirm"], [data-do="announce"], [data-do="roll"]')];
      control.click();
      spent += (await ready()) - start;
      if (!isMove) continue;
      times.push(spent);
      spent = 0;
    }
    return times;
  }

  async function goHome() {
    await new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.hash = "home";
    });
    await ready();
  }

  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

  async function withStore(name, work) {
    const database = await done(indexedDB.open(document.documentElement.dataset.site));
    await work(database.transaction(name, "readwrite").objectStore(name));
    database.close();
  }

  async function resume(entry) {
    await withStore("games", (store) => done(store.put(entry, "given")));
    location.hash = "nefertiti-table/given";
    await board();
  }

  // Copies the one saved game until there are so many.
  async function fillShelf(games) {
    for (const name of ["games", "summaries"]) {
      await withStore(name, async (store) => {
        const [entry] = await done(store.getAll());
        for (let n = 1; n < games; n++) await done(store.put({ ...entry, id: `copy-${n}` }, `copy-${n}`));
      });
    }
  }

  // PyScript runs a further script in the same interpreter.
  function python(code) {
    return new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { type: "py", textContent: code });
      window.reply = (text) => {
        script.remove();
        resolve(text);
      };
      document.head.append(script);
    });
  }

  return { ready, cached, board, form, newGame, aim, timeTaps, tapTimes, remember, play, goHome, resume, fillShelf, python };
})();
