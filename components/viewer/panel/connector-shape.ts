export interface Span {
  top: number;
  bottom: number;
}

/** The side of a box that faces the other end of the connector. */
export interface Edge extends Span {
  x: number;
}

/** What is left of `span` inside `view`, if anything. */
export function clip<T extends Span>(span: T, view: Span): T | undefined {
  const top = Math.max(span.top, view.top);
  const bottom = Math.min(span.bottom, view.bottom);
  return bottom - top > 2 ? { ...span, top, bottom } : undefined;
}

/** One edge for each stretch of neighbouring rows. */
export function joinNeighbours(rows: Edge[]): Edge[] {
  const stretches: Edge[] = [];
  for (const row of rows.toSorted((a, b) => a.top - b.top)) {
    const last = stretches.at(-1);
    if (last && row.top - last.bottom < 2) last.bottom = row.bottom;
    else stretches.push({ ...row });
  }
  return stretches;
}

const CORNER = 8;

export function middle({ top, bottom }: Span): number {
  return Math.round((top + bottom) / 2);
}

/** An SVG path from the card to a stretch of rows, by way of a trunk midway between them that all stretches share. */
export function branch(card: Edge, rows: Edge): string {
  const from = middle(card);
  const to = from > rows.top + CORNER && from < rows.bottom - CORNER ? from : middle(rows);
  const trunk = Math.round((card.x + rows.x) / 2);
  const corner = Math.min(CORNER, Math.abs(to - from) / 2, Math.abs(trunk - card.x));
  const dx = Math.sign(rows.x - card.x) * corner;
  const dy = Math.sign(to - from) * corner;
  return [
    `M${card.x} ${from}H${trunk - dx}`,
    `Q${trunk} ${from} ${trunk} ${from + dy}V${to - dy}`,
    `Q${trunk} ${to} ${trunk + dx} ${to}H${rows.x}`,
  ].join("");
}
