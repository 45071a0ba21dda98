import { isDeepStrictEqual } from "node:util";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, visit } from "yaml";

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Short lists of names go on one line, as people write them. */
function createNode(document: Document, value: unknown): unknown {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return node;
}

function holds(document: Document, node: unknown, value: unknown): boolean {
  try {
    return isDeepStrictEqual(isNode(node) ? node.toJS(document) : node, value);
  } catch {
    // It refers to an anchor that has just been removed.
    return false;
  }
}

function countShared(document: Document, node: unknown, value: unknown): number {
  if (!isMap(node) || !isPlainObject(value)) return 0;
  return Object.entries(value).filter(([key, one]) => holds(document, node.get(key, true), one)).length;
}

/** An unchanged item keeps its node wherever it has moved. A changed one takes the node that is most like it. */
function mergeItems(document: Document, nodes: unknown[], values: unknown[]): unknown[] {
  const free = new Set(nodes);
  function take(score: (node: unknown) => number): unknown {
    const [best] = [...free].filter((node) => score(node) > 0).sort((a, b) => score(b) - score(a));
    free.delete(best);
    return best;
  }
  const takeSame = (value: unknown): unknown => take((node) => Number(holds(document, node, value)));
  const takeLike = (value: unknown): unknown => take((node) => countShared(document, node, value));
  return values.map(takeSame).map((node, at) => node ?? merge(document, takeLike(values[at]), values[at]));
}

function merge(document: Document, node: unknown, value: unknown): unknown {
  if (holds(document, node, value)) return node;
  if (isMap(node) && isPlainObject(value)) {
    const name = (key: unknown): string => String(isScalar(key) ? key.value : key);
    node.items = node.items.filter(({ key }) => Object.hasOwn(value, name(key)));
    for (const pair of node.items) pair.value = merge(document, pair.value, value[name(pair.key)]);
    for (const key of Object.keys(value)) if (!node.has(key)) node.set(key, createNode(document, value[key]));
    return node;
  }
  if (isSeq(node) && Array.isArray(value)) {
    // The parser gives the comment above the first item to the list.
    const [first] = node.items;
    if (isNode(first) && !node.flow && node.commentBefore)
      [first.commentBefore, node.commentBefore] = [node.commentBefore, null];
    node.items = mergeItems(document, node.items, value);
    return node;
  }
  const fresh = createNode(document, value);
  if (!isNode(node) || !isNode(fresh)) return fresh;
  const { comment, commentBefore, spaceBefore } = node;
  return Object.assign(fresh, { comment, commentBefore, spaceBefore }, isAlias(node) ? {} : { anchor: node.anchor });
}

/** The text of `document` once it holds `data`. What stays the same keeps its place and its comments. */
export function rewriteYaml(document: Document, data: Record<string, unknown>): string {
  const plain: unknown = JSON.parse(JSON.stringify(data));
  document.contents = merge(document, document.contents, plain) as Document["contents"];
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}
