import "./cut-figures.css";

/** A cell's padding: the edge may cross that much of a column and hide nothing. */
const PADDING = 6;
const WORDS = /\p{L}{2}.* /u;

/** A text with words in it may be cut, but not within one of its numbers. */
function cutsNumber(cell: Element, edges: number[]): boolean {
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    for (const { index, 0: number } of (node.nodeValue ?? "").matchAll(/[A-Z]*\d(?:[\d,./]*\d)?/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + number.length);
      const { left, right } = range.getBoundingClientRect();
      if (edges.some((edge) => edge > left && edge < right)) return true;
    }
  }
  return false;
}

/**
 * A ref for the box in which a table scrolls sideways. Marks with `data-cut` each figure that the box's edge crosses,
 * since the rest of it would read as another.
 */
export function markCutFigures(scroller: HTMLElement | null): (() => void) | undefined {
  const table = scroller?.querySelector("table");
  if (!scroller || !table) return undefined;
  const mark = (): void => {
    const view = scroller.getBoundingClientRect();
    const edges = [view.left, view.right];
    const isCut = Array.from(table.rows[0]?.cells ?? [], (heading) => {
      const { left, right } = heading.getBoundingClientRect();
      return edges.some((edge) => edge > left + PADDING && edge < right - PADDING);
    });
    const cells = [...table.querySelectorAll("td")];
    const hides = cells.map((cell) => {
      if (!isCut[cell.cellIndex]) return false;
      return WORDS.test(cell.textContent) ? cutsNumber(cell, edges) : /\d/.test(cell.textContent);
    });
    for (const [index, cell] of cells.entries()) cell.toggleAttribute("data-cut", hides[index]);
  };
  const observer = new ResizeObserver(mark);
  for (const element of [scroller, table]) observer.observe(element);
  scroller.addEventListener("scroll", mark, { passive: true });
  return () => {
    observer.disconnect();
    scroller.removeEventListener("scroll", mark);
  };
}
