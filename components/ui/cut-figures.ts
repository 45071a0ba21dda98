import "./cut-figures.css";

/** A cell's padding: the edge may cross that much of a column and hide nothing. */
const PADDING = 6;
const WORDS = /\p{L}{2}.* /u;

/**
 * A ref for the box in which a table scrolls sideways. Marks with `data-cut` each figure that the box's edge crosses,
 * since the rest of it would read as another.
 */
export function markCutFigures(scroller: HTMLElement | null): (() => void) | undefined {
  const table = scroller?.querySelector("table");
  if (!scroller || !table) return undefined;
  const mark = (): void => {
    const view = scroller.getBoundingClientRect();
    const isCut = Array.from(table.rows[0]?.cells ?? [], (heading) => {
      const { left, right } = heading.getBoundingClientRect();
      return [view.left, view.right].some((edge) => edge > left + PADDING && edge < right - PADDING);
    });
    for (const cell of table.querySelectorAll("td")) {
      const text = cell.textContent;
      cell.toggleAttribute("data-cut", Boolean(isCut[cell.cellIndex]) && /\d/.test(text) && !WORDS.test(text));
    }
  };
  const observer = new ResizeObserver(mark);
  for (const element of [scroller, table]) observer.observe(element);
  scroller.addEventListener("scroll", mark, { passive: true });
  return () => {
    observer.disconnect();
    scroller.removeEventListener("scroll", mark);
  };
}
