import type { FormPath, Row } from "@/lib/core/catalog/address";
import { formAt } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { readPage } from "./page";
import type { QueryContext } from "./query-context";

// More would not fit one request's filter, and the whole form would be scanned.
const CODES_PER_READ = 10;
const MOST_ROWS = 500;

type Rows = FormPath & { fields: string[] };

export function distinctCodes(values: unknown[]): string[] {
  return [...new Set(values.filter(Boolean).map(String))];
}

/** Every row of a short list, or those whose `field` holds one of a few `values`. It fails unless it read them all. */
export async function readAll(
  queryContext: QueryContext,
  rows: Rows,
  only?: { field: string; values: string[] },
): Promise<Row[]> {
  // Once each key has its row, no further read has to prove that there are no more.
  const keys = only?.field === formAt(queryContext.catalog, rows).key.join() ? only.values.length : undefined;
  const page = await readPage(queryContext, {
    ...rows,
    where: only && [{ ...only, op: "in" }],
    limit: keys ?? MOST_ROWS,
  });
  if (page.complete || page.rows.length === keys) return page.rows;
  throw new Failure("unsupported", localize("errors.notEveryRow", { form: rows.form }), "");
}

/** The rows whose `field` holds one of any number of codes. */
export async function readByCodes(
  queryContext: QueryContext,
  rows: Rows,
  field: string,
  codes: string[],
): Promise<Row[]> {
  const reads = Array.from({ length: Math.ceil(codes.length / CODES_PER_READ) }, (_, index) =>
    readAll(queryContext, rows, { field, values: codes.slice(index * CODES_PER_READ, (index + 1) * CODES_PER_READ) }),
  );
  return (await Promise.all(reads)).flat();
}
