import type { Page } from "@playwright/test";
import { hasAnalysis, mainTouch } from "@/components/viewer/touches";
import type { Call } from "@/lib/core/activity/call";
import { addressId } from "@/lib/core/catalog/address";

/** Of a longer list, this many rows must show, and every row that the reply quotes. */
const LEAST_ROWS = 4;
/** A call that read more fields than this took a form's usual ones, and points at none. */
const MOST_FIELDS = 7;

/** What the audience must be able to see. */
export interface Expected {
  /** Selectors that match once the page has caught up. */
  arrived: string[];
  /** For each row that must show, its address and its fields. */
  rows: { address: string; fields: string[] }[];
  /** The newest thing in the panel is a reply. */
  reply: boolean;
}

/** The rows and fields that a call points at. */
export function rowsOf(call: Call | undefined): Expected["rows"] {
  const main = call && !hasAnalysis(call) && mainTouch(call);
  if (!main) return [];
  const above = call.touches.filter(({ parents, rows }) => parents.length < main.parents.length && rows.length === 1);
  return [...above, main].flatMap((touch) =>
    touch.rows.slice(0, LEAST_ROWS).map(({ key }) => ({
      address: addressId({ ...touch, key }),
      fields: touch.fields.length > MOST_FIELDS ? [] : touch.fields.filter((name) => !(name in key)),
    })),
  );
}

/** Runs in the browser. Looks again on each frame until nothing is wrong, or `ms` have passed. */
async function look({ arrived, rows, reply, ms }: Expected & { ms: number }) {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];

  /** How a box is cut by the window and by the elements that it scrolls in. */
  function clipping(box, element) {
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const narrow = (other, sides) => {
      for (const side of sides) view[side] = Math[/left|top/.test(side) ? "max" : "min"](view[side], other[side]);
    };
    for (let above = element; above; above = above.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(above);
      if (overflowX !== "visible") narrow(above.getBoundingClientRect(), ["left", "right"]);
      if (overflowY !== "visible") narrow(above.getBoundingClientRect(), ["top", "bottom"]);
    }
    const width = Math.min(box.right, view.right) - Math.max(box.left, view.left);
    const height = Math.min(box.bottom, view.bottom) - Math.max(box.top, view.top);
    return { across: width < box.width - 1.5, down: height < box.height - 3, hidden: width <= 1 || height <= 1 };
  }

  function isWhole(box, element) {
    const { across, down } = clipping(box, element);
    const owner = element.closest("[role=row], [data-in-focus], [role=log], [data-caption]");
    const corners = [
      [box.left + 2, box.top + 4],
      [box.right - 2, box.bottom - 4],
    ];
    const isOnTop = corners.every(([x, y]) => owner.contains(document.elementFromPoint(x, y)));
    return box.width > 0 && !across && !down && isOnTop;
  }

  function wordsBox(element) {
    const words = new Range();
    words.selectNodeContents(element);
    return words.getBoundingClientRect();
  }

  function figuresIn(root) {
    const found = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      for (const { 0: text, index } of node.data.matchAll(/[A-Z]*\d(?:[\d,./]*\d)?/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const isSplit = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
        found.push({ text, box: range.getBoundingClientRect(), element: node.parentElement, isSplit });
      }
    }
    return found;
  }

  function* faults() {
    for (const selector of arrived) if (!document.querySelector(selector)) yield `nothing is ${selector}`;
    for (const { address, fields } of rows) {
      const row = all("[data-address][data-in-focus]").find(
        (one) => one.dataset.address === address && one.offsetParent,
      );
      // Of a row its gutter, and of a remark all its words.
      const part = row?.dataset.field ? row.lastElementChild : row?.firstElementChild;
      if (!row || !isWhole(row.dataset.field ? wordsBox(part) : part.getBoundingClientRect(), part)) {
        yield `the row ${address} is out of sight`;
        continue;
      }
      // A remark is its own only field: the others of its form are switches for writing.
      for (const field of row.dataset.field ? [] : fields) {
        const cell = row.querySelector(`[data-field=${field}]:not([data-cut])`);
        if (!cell || clipping(cell.getBoundingClientRect(), cell).hidden)
          yield `${field} of ${address} is out of sight`;
      }
    }

    const holders = "[data-figure], [role=gridcell] :is(del, ins), [role=log], [data-proposal], [data-chart], dd, td";
    for (const { text, box, element, isSplit } of all(holders).flatMap(figuresIn)) {
      const { across, hidden } = clipping(box, element);
      // A name may end in an ellipsis, and hold digits.
      const isInName = /\p{L}{2}.* /u.test(element.textContent) && element.closest("[data-chart], [role=gridcell]");
      const isDrawn = box.width > 0 && getComputedStyle(element).webkitTextFillColor !== "rgba(0, 0, 0, 0)";
      if (isDrawn && !hidden && !isInName && (across || isSplit)) yield `${text} is partly shown`;
    }

    const said = reply ? figuresIn(all("[role=log] > section").at(-1)) : [];
    for (const { text, box, element } of said) if (!isWhole(box, element)) yield `the reply's ${text} is out of sight`;
    const asNumber = (text) => Math.round(Number(text.replaceAll(",", ""))) || text;
    const marked = all("[data-in-focus] [data-cell-touched] [data-figure]").flatMap(figuresIn);
    for (const { text } of said.filter((figure) => figure.text.length > 3)) {
      const cells = marked.filter((cell) => cell.element.offsetParent && asNumber(cell.text) === asNumber(text));
      if (cells.length > 0 && !cells.some(({ box, element }) => isWhole(box, element)))
        yield `the cell of the quoted ${text} is out of sight`;
    }

    for (const caption of all("[data-caption]")) {
      const box = caption.getBoundingClientRect();
      const isUnder = (place) => place.offsetParent && place.getBoundingClientRect().bottom > box.top + 1;
      if (!isWhole(wordsBox(caption), caption) || all("[role=grid]").some(isUnder))
        yield "the caption has no room of its own";
    }
  }

  const frame = () => new Promise(requestAnimationFrame);
  for (const since = performance.now(); ; await new Promise((resolve) => setTimeout(resolve, 40))) {
    // The second frame has what the first one's resizing and scrolling led to.
    await frame().then(frame);
    const found = [...new Set(faults())];
    if (found.length === 0 || performance.now() - since > ms) return found;
  }
}

/** What keeps the audience from seeing the marked rows and the figures whole, once the page has had time to settle. */
export const faultsOnStage = (page: Page, expected: Expected, ms = 10_000) => page.evaluate(look, { ...expected, ms });

/** Runs of English words that are drawn, other than in Priority's rows and in code. */
export const englishOn = (page: Page) =>
  page.evaluate(() => {
    const found = new Set();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (
        !parentElement.checkVisibility() ||
        parentElement.closest("[role=gridcell], article[data-address], pre, code, textarea")
      )
        continue;
      if (/\b[a-z]{2,}[,.:]? [a-z]{2,}\b/.test(data)) found.add(data);
    }
    return [...found];
  });
