/** Runs in the page, and lists the page's own texts that don't fit where they stand. */
export function misfits() {
  // These are cut short by design, or hold what a player wrote.
  const EXCUSED = ".visually-hidden, .news, q, option, svg, bdi, input";
  const found = new Set();
  const range = document.createRange();
  const root = document.querySelector("dialog[open]") ?? document.body;

  function isCutOff(text, element) {
    let scrolls = false;
    for (let box = element; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, display, position } = getComputedStyle(box);
      if (display === "contents" || display === "inline") continue;
      const edge = box.getBoundingClientRect();
      const isButton = box.tagName === "BUTTON";
      const across = Math.max(edge.left - text.left, text.right - edge.right);
      if ((isButton || overflowX !== "visible") && across > 1) return true;
      scrolls ||= overflowY === "auto";
      // A line's box is taller than its letters.
      const down = Math.max(edge.top - text.top, text.bottom - edge.bottom) / text.height;
      if (!scrolls && (isButton || overflowY !== "visible") && down > 0.3) return true;
      if (position === "fixed") break;
    }
    return false;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (element.closest(EXCUSED) || !element.checkVisibility({ visibilityProperty: true }))
      continue;
    range.selectNodeContents(texts.currentNode);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    if (lines.some((line) => isCutOff(line, element))) found.add(`cut off: ${data}`);
    if (lines.length < 2 || element.closest("[translate=no]")) continue;
    for (const { 0: word, index } of data.matchAll(/\p{sc=Latin}{2,}/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const tops = [...range.getClientRects()]
        .filter(({ width }) => width > 0)
        .map(({ top }) => top);
      if (new Set(tops).size > 1 && data[index - 1] !== "\u00ad") found.add(`broken: ${word}`);
    }
  }

  for (const button of root.querySelectorAll("button")) {
    const [own, around] = [button, button.parentElement].map((box) => box.getBoundingClientRect());
    if (own.width > 0 && around.width > 0 && own.right > around.right + 1)
      found.add(`sticks out: ${button.textContent}`);
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const control of root.querySelectorAll("select, input[placeholder]")) {
    if (!control.checkVisibility({ opacityProperty: true })) continue;
    const { font, paddingLeft, paddingRight } = getComputedStyle(control);
    const isList = control.tagName === "SELECT";
    pen.font = isList ? font : getComputedStyle(control, "::placeholder").font;
    const arrow = isList ? 16 : 0;
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    for (const text of isList
      ? [...control.options].map(({ text }) => text)
      : [control.placeholder])
      if (pen.measureText(text).width > room + 2) found.add(`too long: ${text}`);
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.add("The page scrolls sideways.");
  return [...found];
}
