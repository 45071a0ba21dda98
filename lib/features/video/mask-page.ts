import type { Page } from "playwright-core";
import { MASK, type Masks } from "./masks";

/** Runs in the browser. An observer is called before the next paint, so no frame can hold a value. */
function keepMasked({ fields, values, mask }: Masks & { mask: string }): void {
  const cells = fields.map((name) => `[data-field="${CSS.escape(name)}" i]:not([role=columnheader])`).join();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `${cells} { font-size: 0 !important; & > * { display: none !important } &::after { content: "${mask}"; font-size: 1rem } }`,
  );
  document.adoptedStyleSheets.push(sheet);
  if (!values) return;

  /** Links and emphasis can split a value among the nodes of one paragraph. */
  const cover = (nodes: Text[]): void => {
    const parts = nodes.map(({ data }) => data);
    const found = [...parts.join("").matchAll(values)].reverse();
    let start = 0;
    for (const [index, node] of nodes.entries()) {
      const { length } = parts[index] ?? "";
      for (const match of found) {
        const [from, to] = [match.index - start, match.index - start + match[0].length];
        if (from < length && to > 0)
          node.replaceData(Math.max(from, 0), Math.min(to, length) - Math.max(from, 0), from < 0 ? "" : mask);
      }
      start += length;
    }
  };
  const observer = new MutationObserver(sweep);
  function sweep(): void {
    const paragraphs = new Map<Element, Text[]>();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      const paragraph = node.parentElement?.closest("p, li, td, th, dd, dt, button, div, script, style");
      if (paragraph && !paragraph.matches("script, style"))
        paragraphs.set(paragraph, [...(paragraphs.get(paragraph) ?? []), node]);
    }
    for (const nodes of paragraphs.values()) {
      if (nodes.length > 1) cover(nodes);
      for (const node of nodes) cover([node]);
    }
    observer.takeRecords();
  }
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  sweep();
}

/** From now on the page shows no masked value. */
export async function maskPage(page: Page, masks: Masks): Promise<void> {
  if (masks.fields.length > 0) await page.evaluate(keepMasked, { ...masks, mask: MASK });
}
