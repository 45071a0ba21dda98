import type { Box } from "./overlay";

/** What the camera can move in on: the marked rows as far as these fields, or an element. */
export type Subject = { fields: string[] } | { selector: string };

/** Runs in the browser. The box around what is in sight of a subject. */
export function measureSubject(subject: Subject): Box | undefined {
  const MOST_ROWS = 6;
  const NAMING_CELLS = 4;
  const all = (selector: string, root: ParentNode = document): Element[] => [...root.querySelectorAll(selector)];

  function visiblePart(element: Element): DOMRect[] {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let above = element.parentElement; above; above = above.parentElement) {
      if (getComputedStyle(above).overflow === "visible") continue;
      const edge = above.getBoundingClientRect();
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return right > left && bottom > top ? [new DOMRect(left, top, right - left, bottom - top)] : [];
  }

  /** From the start of each marked row to the last of the fields, under the columns' names. */
  function markedParts(grid: Element, fields: string[]): Element[] {
    const rows = all("[data-in-focus]", grid).filter((row) => visiblePart(row).length > 0);
    if (rows.length === 0) return [];
    const cells = rows.slice(0, MOST_ROWS).flatMap((row) => {
      const own = all("[data-field]", row);
      const wanted = own.filter((cell) => fields.includes(cell.getAttribute("data-field") ?? ""));
      return [
        ...all(":scope > [role=gridcell]:first-child", row),
        ...(wanted[0] ? wanted : own.slice(0, NAMING_CELLS)),
      ];
    });
    return [...all("[role=columnheader]", grid).slice(0, 1), ...cells];
  }

  const parts =
    "fields" in subject
      ? all("main [data-form-path]").flatMap((grid) => markedParts(grid, subject.fields))
      : all(subject.selector);
  const boxes = parts.flatMap(visiblePart);
  if (boxes.length === 0) return undefined;
  const [x, y] = [Math.min(...boxes.map(({ left }) => left)), Math.min(...boxes.map(({ top }) => top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return { x, y, width: right - x, height: bottom - y };
}
