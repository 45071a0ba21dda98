import { isSuspect, splitInvisible } from "@/lib/core/text/invisible";

const SMALLEST_PX = 5;
const FAINTEST = 0.15;
/** Of 255, in the channel that differs most. */
const LEAST_CONTRAST = 32;

function channels(colour: string): number[] {
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  return [red, green, blue, alpha];
}

function getBackground(element: Element | null): number[] {
  if (!element) return channels("255 255 255");
  const own = channels(getComputedStyle(element).backgroundColor);
  return own[3] ? own : getBackground(element.parentElement);
}

function isConcealed(element: HTMLElement, root: HTMLElement): boolean {
  const { color, fontSize, visibility } = getComputedStyle(element);
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels(color);
  const ground = getBackground(element);
  const contrast = Math.max(...[red, green, blue].map((part, index) => Math.abs(part - (ground[index] ?? 0))));
  let opacity = alpha;
  for (let above: HTMLElement | null = element; above && above !== root; above = above.parentElement) {
    opacity *= above.hidden ? 0 : Number(getComputedStyle(above).opacity);
  }
  const isTiny = Number.parseFloat(fontSize) < SMALLEST_PX;
  return visibility !== "visible" || isTiny || opacity < FAINTEST || contrast < LEAST_CONTRAST;
}

function marked(text: string, kind: "hidden" | "invisible"): HTMLElement {
  const mark = Object.assign(document.createElement("mark"), { textContent: text });
  mark.dataset.revealed = kind;
  return mark;
}

/** Counts the passages under `root` that a person cannot see and a model can read, and on request shows them. */
export function findHidden(root: HTMLElement, reveal: boolean): number {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const passages = [];
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const concealed = node.data.trim() !== "" && isConcealed(node.parentElement ?? root, root);
    passages.push({ node, concealed, pieces: splitInvisible(node.data) });
  }
  if (reveal) {
    for (const element of root.querySelectorAll<HTMLElement>("[hidden], [style]")) {
      element.hidden = false;
      element.style.opacity = "";
    }
    for (const { node, concealed, pieces } of passages) {
      const plain = (text: string): string | HTMLElement => (concealed ? marked(text, "hidden") : text);
      node.replaceWith(...pieces.map(({ text, spelled }) => (spelled ? marked(spelled, "invisible") : plain(text))));
    }
  }
  return passages.filter(({ concealed, pieces }) => concealed || pieces.some(isSuspect)).length;
}
