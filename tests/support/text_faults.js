// Runs in the page: finds text that is cut off, or that lies on other text or on a card.

/** A line for each fault in the open dialog, or else on the table, or else in the page. */
window.textFaults = (
  part = [...document.querySelectorAll("dialog[open]")].at(-1) ??
    document.querySelector(".table, body:not(:has(.table))"),
) => {
  const styles = new Map();
  const styleOf = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const lineage = (element) =>
    element === part.parentElement ? [] : [element, ...lineage(element.parentElement)];
  const meet = (a, b, slack = 1) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

  /** A line's box has blank room above and below its letters, which may fairly overlap. */
  const letters = ({ left, right, top, bottom }) => {
    const blank = (bottom - top) * 0.18;
    return { left, right, top: top + blank, bottom: bottom - blank };
  };

  const faults = [];
  const lines = [];
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [words, element] = [node.data.trim(), node.parentElement];
    if (!words || element.closest("svg, option, textarea")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const outer = lineage(element);
    if (outer.some((each) => styleOf(each).clipPath !== "none")) continue; // For screen readers alone.
    const range = document.createRange();
    range.selectNodeContents(node);
    // A caption's last word may be drawn by its style.
    const boxes = [...(element.matches(".caption") ? element : range).getClientRects()];
    const rows = new Set(boxes.map(({ top }) => Math.round(top)));
    if (rows.size > words.split(/[\s-]+/).length) faults.push(`"${words}" breaks in mid-word`);
    for (const box of boxes.filter(({ width }) => width > 0).map(letters)) {
      const frames = outer.filter(
        (each) => styleOf(each).overflowX !== "visible" || each.matches("button, .tile"),
      );
      let shown = true;
      for (const frame of frames) {
        const edge = frame.getBoundingClientRect();
        const scrolls = styleOf(frame).overflowY === "auto";
        const across = box.left < edge.left - 1 || box.right > edge.right + 1;
        const down = box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
        // The heading leaves the deal's name out whole where it has no room.
        shown = frame.matches(".heading") || !edge.width ? meet(box, edge) : !(scrolls && down);
        if (!shown) break;
        if (across || down) faults.push(`"${words}" is cut off by ${frame.id || frame.className}`);
      }
      if (shown && (box.left < 0 || box.right > innerWidth + 1)) faults.push(`"${words}" leaves the window`);
      // A sticky row of buttons covers what scrolls beneath it on purpose.
      if (shown && !outer.some((each) => styleOf(each).position === "sticky"))
        lines.push({ ...box, words, element });
    }
  }
  const cards = [...part.querySelectorAll("[data-in]:last-child")]
    .filter((card) => card.checkVisibility({ visibilityProperty: true }))
    .map((card) => card.parentElement.getBoundingClientRect());
  for (const [at, line] of lines.entries()) {
    const other = lines.slice(0, at).find((other) => meet(line, other));
    if (other) faults.push(`"${line.words}" lies on "${other.words}"`);
    if (cards.some((card) => meet(line, card))) faults.push(`"${line.words}" lies on a card`);
  }
  return [...new Set(faults)];
};
