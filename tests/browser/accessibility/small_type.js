// The texts on the screen, or in the open dialog, that are set smaller than `least` pixels.
(least) => {
  const scope = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const faults = new Set();
  for (const element of scope.querySelectorAll(":not(option, .unseen, .unseen *)")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    for (const part of [null, "::before", "::after"]) {
      const style = getComputedStyle(element, part);
      const size = parseFloat(style.fontSize);
      const text = part ? /^"(.*)"$/.exec(style.content)?.[1] : own.map(({ data }) => data).join("");
      if (text?.trim() && style.display !== "none" && size > 0 && size < least - 0.01) {
        faults.add(`“${text.trim().slice(0, 30)}” in .${element.closest("[class]").classList[0]} has ${size} px.`);
      }
    }
  }
  return [...faults];
}
