// Measures each frame of the page that loads it, and leaves what it finds in <output> as JSON.
const FIRST_SCREEN = 640; // pixels that a small phone shows beneath a mail's headers
const LEAST_CONTRAST = 4.5; // WCAG AA

function linesOf(page) {
  const lines = [];
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  const range = page.createRange();
  for (let node; (node = walker.nextNode()); ) {
    if (!node.data.trim()) continue;
    range.selectNodeContents(node);
    for (const box of range.getClientRects())
      if (box.width > 0) lines.push({ box, words: node.data.slice(0, 40), in: node.parentElement });
  }
  return lines.sort((a, b) => a.box.top - b.box.top);
}

function* overlaps(lines) {
  for (const [i, a] of lines.entries()) {
    for (let j = i + 1; j < lines.length && lines[j].box.top < a.box.bottom - 1; j++) {
      const b = lines[j];
      if (Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left) > 1)
        yield `"${a.words}" overlaps "${b.words}"`;
    }
  }
}

function* spills(lines) {
  for (const line of lines) {
    const cell = line.in.closest("td").getBoundingClientRect();
    if (line.box.left < cell.left - 1 || line.box.right > cell.right + 1)
      yield `"${line.words}" spills from its cell`;
  }
}

function luminance(colour) {
  const [r, g, b] = colour
    .match(/[\d.]+/g)
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function groundOf(element) {
  const colour = getComputedStyle(element).backgroundColor;
  return colour === "rgba(0, 0, 0, 0)" ? groundOf(element.parentElement) : luminance(colour);
}

function* faintWords(lines) {
  for (const element of new Set(lines.map((line) => line.in))) {
    const tones = [luminance(getComputedStyle(element).color), groundOf(element)];
    const contrast = (Math.max(...tones) + 0.05) / (Math.min(...tones) + 0.05);
    if (contrast < LEAST_CONTRAST)
      yield `"${element.textContent.slice(0, 40)}" has a contrast of ${contrast.toFixed(1)}`;
  }
}

function* faultsOf(page, width, dark) {
  const lines = linesOf(page);
  const button = page.querySelector("a")?.getBoundingClientRect();

  if (page.documentElement.scrollWidth > width) yield "it scrolls sideways";
  if (groundOf(page.querySelector("h1")) < 0.5 !== dark) yield "its paper is of the wrong scheme";
  if (button && page.querySelector("a").textContent.startsWith("Reply") && button.bottom > FIRST_SCREEN)
    yield `its button ends ${button.bottom} pixels down`;
  for (const picture of page.images) if (!picture.naturalWidth) yield "its map is missing";
  yield* overlaps(lines);
  yield* spills(lines);
  yield* faintWords(lines);
}

// A frame prefers the colour scheme of the element that holds it.
function measure(frame) {
  const faults = [];
  const look = (width, scheme, dark, how) => {
    frame.style.cssText = `border:0;height:${FIRST_SCREEN}px;width:${width}px;color-scheme:${scheme}`;
    frame.getBoundingClientRect();
    for (const fault of faultsOf(frame.contentDocument, width, dark))
      faults.push(`${width} px, ${how}: ${fault}`);
  };

  for (const width of [390, 900])
    for (const scheme of ["light", "dark"]) look(width, scheme, scheme === "dark", scheme);
  frame.contentDocument.querySelector("style").remove();
  look(390, "dark", false, "no style sheet");
  return faults;
}

addEventListener("load", () => {
  const frames = [...document.querySelectorAll("iframe")];
  const found = Object.fromEntries(frames.map((frame) => [frame.name, measure(frame)]));
  frames.forEach((frame) => frame.remove());
  document.querySelector("output").textContent = JSON.stringify(found);
});
