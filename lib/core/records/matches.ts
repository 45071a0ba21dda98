import type { Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Criteria } from "./criteria";
import type { IncompleteReason } from "./query";
import { identity, type QueryContext } from "./query-context";
import { keyOrder, LARGEST_PAGE, type Position, readScanPage } from "./scan";

/** With more pieces than this, one page is read first: a short form then costs two calls, however long the list. */
const FEW_PIECES = 3;

export interface MatchPosition {
  /** Which of the criteria's pieces is being read. */
  piece: number;
  from?: Position;
  /** The keys that each page of a piece gave. */
  given: readonly { piece: number; keys: ReadonlySet<string> }[];
}

export interface Matches {
  rows: Row[];
  /** Whether or not they matched. */
  rowsRead: number;
  next?: MatchPosition;
  shortfall?: IncompleteReason;
}

interface Source {
  formPath: ResolvedFormPath;
  criteria: Criteria;
  select?: string[];
  required?: string[];
}

async function readPiece(
  queryContext: QueryContext,
  { formPath, criteria, select, required }: Source,
  at: MatchPosition,
): Promise<Matches> {
  const { form } = formPath;
  const { pieces } = criteria;
  const { piece } = at;
  const scan = { formPath, filter: pieces[piece]?.filter, select, required, order: keyOrder(form) };
  const scanPage = await readScanPage(queryContext, scan, at.from, LARGEST_PAGE);
  const own = scanPage.rows.filter(
    (row) => criteria.matches(row) && pieces.findIndex(({ matches }) => matches(row)) === piece,
  );
  // A key that an earlier piece gave is of a row that changed meanwhile, or of a second row. Nothing tells which.
  const earlier = form.key.length > 0 ? at.given.filter((page) => page.piece < piece) : [];
  const rows = own.filter((row) => !earlier.some(({ keys }) => keys.has(identity(form, row))));
  const given = [...at.given, { piece, keys: new Set(rows.map((row) => identity(form, row))) }];
  const nextPiece = piece + 1 < pieces.length ? { piece: piece + 1, given } : undefined;
  return {
    rows,
    rowsRead: scanPage.rows.length,
    next: scanPage.next ? { piece, from: scanPage.next, given } : nextPiece,
    shortfall: scanPage.shortfall ?? (rows.length < own.length ? "repeated_key" : undefined),
  };
}

/** One more page of the rows that meet the criteria, each once and in no set order. */
export async function readMatches(
  queryContext: QueryContext,
  source: Source,
  at: MatchPosition | undefined,
): Promise<Matches> {
  const { formPath, criteria, select, required } = source;
  const { length: pieces } = criteria.pieces;
  const start = { piece: 0, given: [] };
  if (pieces > 0 && (at || pieces <= FEW_PIECES)) return readPiece(queryContext, source, at ?? start);

  const scan = { formPath, filter: criteria.filter, select, required, order: keyOrder(formPath.form) };
  const { rows, next, shortfall } = await readScanPage(queryContext, scan, at?.from, LARGEST_PAGE);
  if (pieces > 0 && (next || shortfall)) return { rows: [], rowsRead: 0, next: start };
  return {
    rows: rows.filter(criteria.matches),
    rowsRead: rows.length,
    next: next && { ...start, from: next },
    shortfall,
  };
}
