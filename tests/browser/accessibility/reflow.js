// What is cut off or overlaps in `part`, or else in the open dialog or on the screen.
(part) => {
  const SLACK = 2;
  const scope = part ?? document.querySelector("dialog[open]") ?? document.getElementById("app");
  const width = document.documentElement.clientWidth;
  const faults = new Set();
  if (document.documentElement.scrollWidth > width) faults.add("The page scrolls sideways.");

  const ancestors = (element) =>
    element === scope.parentElement ? [] : [element, ...ancestors(element.parentElement)];
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("select")
    && !ancestors(element).some((each) => getComputedStyle(each).clipPath === "inset(50%)");
  // A line's box is higher than its letters.
  const letters = ({ left, right, top, bottom, height }) =>
    ({ left, right, top: top + height / 4, bottom: bottom - height / 4 });
  const isWithin = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK
    && a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);
  // What floats or scrolls can be moved out of the way.
  const layerOf = (element) => ancestors(element).find(
    (each) => scrolls(each) || /sticky|fixed/.test(getComputedStyle(each).position));

  // A whole line that is left out behind an ellipsis, where a tap shows all
  const isElided = (element, box) => ancestors(element).some((each) =>
    getComputedStyle(each).webkitLineClamp !== "none" && box.top >= each.getBoundingClientRect().bottom);

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement, range = new Range();
    const name = `“${node.data.trim().slice(0, 30)}”`;
    if (!node.data.trim() || !shows(element)) continue;
    range.selectNodeContents(node);
    for (const box of [...range.getClientRects()].map(letters)) {
      if (isElided(element, box)) continue;
      // What an ellipsis stands for is cut off, but lies on nothing.
      const edge = getComputedStyle(element).textOverflow === "ellipsis" ? element.getBoundingClientRect() : box;
      const seen = { ...box, right: Math.min(box.right, edge.right) };
      lines.push({ element, name, box: seen, layer: layerOf(element) });
      const scroller = ancestors(element).find(scrolls);
      if (!scroller && (box.left < -SLACK || seen.right > width + SLACK)) {
        faults.add(`${name} leaves the page.`);
      }
      for (const frame of ancestors(element)) {
        if (frame === scroller) break;
        const clips = getComputedStyle(frame).overflow !== "visible";
        const holds = clips || frame.matches("button, .button, .panel, td, th");
        if (holds && !isWithin(box, frame.getBoundingClientRect())) faults.add(`${name} is cut off.`);
      }
    }
  }
  for (const body of scope.querySelectorAll(".sheet-body")) {
    if (body.scrollWidth > body.clientWidth + SLACK) faults.add("The dialog scrolls sideways.");
  }

  const controls = [...scope.querySelectorAll(".button, .tool, .face, .tile, select, [type=text]")]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({
      element,
      name: `<${element.ariaLabel ?? element.name ?? element.className}>`,
      box: element.getBoundingClientRect(),
      layer: layerOf(element),
    }));
  const all = [...lines, ...controls];
  all.forEach((a, index) => {
    for (const b of all.slice(index + 1)) {
      if (a.layer !== b.layer || !meet(a.box, b.box)) continue;
      if (!b.element.contains(a.element)) faults.add(`${a.name} overlaps ${b.name}.`);
    }
  });
  return [...faults];
}
