import "./cut-figures.css";

/** A cell's padding: the edge may cross that much of a column and hide nothing. */
const PADDING = 6;
const WORDS = /\p{L}{2}.* /u;
const NUMBER = /[A-Z]*\d(?:[\d,./]*\d)?/g;

/** A text with words in it may be cut, but not within one of its numbers. A figure or a code may not be cut at all. */
function cutsFigure(cell: Element, edges: number[]): boolean {
  if (!/\d/.test(cell.textContent)) return false;
  const isText = WORDS.test(cell.textContent);
  const pieces: DOMRect[] = [];
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    for (const { index, 0: piece } of (node.nodeValue ?? "").matchAll(isText ? NUMBER : /.+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + piece.length);
      pieces.push(range.getBoundingClientRect());
    }
  }
  const whole = {
    left: Math.min(...pieces.map(({ left }) => left)),
    right: Math.max(...pieces.map(({ right }) => right)),
  };
  return (isText ? pieces : [whole]).some(({ left, right }) => edges.some((edge) => edge > left && edge < right));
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
    const hides = cells.map((cell) => isCut[cell.cellIndex] === true && cutsFigure(cell, edges));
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
