"""Contrast over gradients and pictures, which axe leaves undecided: measured on a screenshot."""

from io import BytesIO

from PIL import Image

# The share of a line's background that may be worse: a speck of a star does not hinder reading.
SPECKS = 0.05

LINES = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), lines = [];
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement, range = new Range();
    if (!node.data.trim() || element.closest(".unseen")) continue;
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      const box = [left, top + height / 4, right, bottom - height / 4].map(Math.round);
      const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
      if (box[2] <= box[0] || !isOnTop(box[1]) || !isOnTop(box[3])) continue;
      const large = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
      lines.push({ text: node.data, box, large, colour: color.match(/[\\d.]+/g).map(Number) });
    }
  }
  return lines;
}"""
HIDE_LETTERS = """(hidden) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent !important; }");
  document.adoptedStyleSheets = hidden ? [sheet] : [];
}"""


def luminance(colour):
    red, green, blue = (
        part / 12.92 if (part := byte / 255) <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for byte in colour[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ratio(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def faint_texts(page):
    lines = page.evaluate(LINES)
    page.evaluate(HIDE_LETTERS, True)
    ground = Image.open(BytesIO(page.screenshot(caret="initial"))).convert("RGB")
    page.evaluate(HIDE_LETTERS, False)
    for line in lines:
        behind, needed = ground.crop(line["box"]), 3 if line["large"] else 4.5
        area = behind.width * behind.height
        faint = sum(n for n, each in behind.getcolors(area) if ratio(line["colour"], each) < needed)
        if faint > SPECKS * area:
            yield f"“{line['text'][:30]}” is too faint on {faint / area:.0%} of its ground."
