import { reference, type TextPart } from "@/lib/features/scenarios/text-parts";
import type { Candidate } from "./mentions";

/** A line of a text, in which `rank` is the number of a list's item. */
export type TextLine<Figure> = (TextPart | { rank: string } | Figure)[];

type Piece = TextLine<Candidate>[number];

/** A list that named every row does so on another day too, up to what a panel can show. */
const MOST_LINES = 20;
const LIST_LINE = /^\s*([-*•|]|$)/;

const isCandidate = (piece: Piece | undefined): piece is Candidate => typeof piece === "object" && "source" in piece;

function toPart(piece: Piece): TextPart {
  if (isCandidate(piece)) return reference(piece.source.path + piece.filters);
  return typeof piece !== "string" && "rank" in piece ? piece.rank : piece;
}

/** The one row of a list that a line is about. */
function findRow(line: Piece[]): Candidate["source"] | undefined {
  const [first, ...others] = line.filter(isCandidate).filter(({ source }) => source.item);
  return others.every(({ source }) => source.row === first?.source.row) ? first?.source : undefined;
}

/** What a line has in common with the lines of other rows. */
function describeShape(line: Piece[]): string {
  return JSON.stringify(
    line.map((piece) => {
      if (typeof piece === "string") return piece.replace(/ +/g, " ");
      if (isCandidate(piece))
        return piece.source.item ? [piece.source.item.list, piece.source.item.keys] : piece.source.path;
      return "rank" in piece ? null : piece;
    }),
  );
}

function formatLoop(lines: Piece[][], { list, size }: { list: string; size: number }): TextPart[] {
  const body = (lines[0] ?? []).map((piece, place) => {
    if (typeof piece !== "string" && "rank" in piece) return reference("forloop.index");
    if (!isCandidate(piece) || !piece.source.item) return toPart(piece);
    // A whole amount shows no rounding, so the column takes the filters of one that does.
    const filters = lines.flatMap((line) => (isCandidate(line[place]) ? line[place].filters : [])).sort();
    return reference(`row${piece.source.path.slice(piece.source.row.length)}${filters.at(-1)}`);
  });
  const limit = lines.length === size ? Math.max(size, MOST_LINES) : lines.length;
  return [{ code: `{% for row in ${list} limit: ${limit} %}` }, ...body, "\n", { code: "{% endfor %}" }];
}

/** Joins lines into a text that holds for any number of rows: lines that are alike become one, repeated for each row. */
export function repeatRows(lines: Piece[][]): TextPart[] {
  const parts: TextPart[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] ?? [];
    const { row, item } = findRow(line) ?? {};
    const shape = describeShape(line);
    const end = lines
      .slice(at)
      .findIndex((next, index) => findRow(next)?.item?.index !== index || describeShape(next) !== shape);
    const alike = lines.slice(at, end < 0 ? undefined : at + end);
    const isListed = typeof line[0] === "string" && LIST_LINE.test(line[0]);
    if (item && alike.length > 1) parts.push(...formatLoop(alike, item));
    else if (item?.index && isListed)
      parts.push({ code: `{% if ${row} %}` }, ...line.map(toPart), "\n", { code: "{% endif %}" });
    else parts.push(...line.map(toPart), at < lines.length - 1 ? "\n" : "");
    at += Math.max(alike.length, 1);
  }
  return parts;
}
