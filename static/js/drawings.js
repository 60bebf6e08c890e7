// A drawing is parsed when it is first used, which holds up a board that has many. So a screen with
// `data-drawings="PREFIX"` has them parsed while it is read, one at a time.
const PAUSE_MILLISECONDS = 100;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function prepareDrawings(screen) {
  const prefix = screen.dataset.drawings;
  if (!prefix) return;
  await pause(PAUSE_MILLISECONDS);
  const sample = screen.appendChild(Object.assign(document.createElement("i"), { className: "unseen" }));
  for (const { selectorText } of document.styleSheets[0].cssRules) {
    if (!selectorText?.startsWith(`[data-drawing="${prefix}`)) continue;
    sample.dataset.drawing = selectorText.split('"')[1];
    getComputedStyle(sample).backgroundImage;
    await pause(0);
  }
  sample.remove();
}
