import type { Catalog } from "@/lib/core/catalog/catalog";
import { formAt, getField, hasField } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { isSame } from "./compare";
import type { Journal } from "./journal";
import type { Estimate, Preview } from "./preview/preview";
import type { Write } from "./write";

// What rounding can add to a total, for each write.
const ROUNDING = 0.025;

interface Change {
  /** For an agent that sees everything. */
  what: string;
  reason: Localized;
}

function findChangedRow(catalog: Catalog, write: Write, seen: Preview, now: Preview): Change | undefined {
  const path = [...write.parents, write];
  for (const [depth, row] of seen.rows.entries()) {
    const form = formAt(catalog, { parents: path.slice(0, depth), form: path[depth]?.form ?? "" });
    const present = now.rows[depth] ?? {};
    const name = Object.keys(row).find(
      (one) => hasField(form, one) && !isSame(getField(form, one), row[one], present[one]),
    );
    if (!name) continue;
    return {
      what: `${name} of ${form.name} was ${JSON.stringify(row[name])}, and is now ${JSON.stringify(present[name])}`,
      reason: localize("writes.reasons.changed", { label: getField(form, name).label }),
    };
  }
  return undefined;
}

function findRenamedCode(seen: Preview, now: Preview): Change | undefined {
  const renamed = seen.names.find(({ field, code, name }) =>
    now.names.some((one) => one.field === field && one.code === code && one.name !== name),
  );
  return (
    renamed && {
      what: `${renamed.field} ${JSON.stringify(renamed.code)} now has another name`,
      reason: localize("writes.reasons.renamed", { code: isolated(renamed.code) }),
    }
  );
}

/** What each write that was approved and saved meanwhile added to the same document. The approver saw those too. */
function approvedMeanwhile(journal: Journal, write: Write): number[] {
  const { form, key } = write.parents[0] ?? write;
  const saved = key ? journal.page({ row: { parents: [], form, key }, statuses: ["written"] }).writes : [];
  return saved.flatMap(({ decision, sentAt = "", preview }) => {
    const { total, previous } = preview?.estimate ?? {};
    return decision && sentAt >= write.createdAt && total !== undefined && previous !== undefined
      ? total - previous
      : [];
  });
}

function findChangedMoney(seen: Estimate, now: Estimate | undefined, approved: number[]): Change | undefined {
  const slack = approved.length * ROUNDING;
  const added = approved.reduce((sum, amount) => sum + amount, 0);
  const moved = (was?: number, is?: number): boolean =>
    was !== undefined && (is === undefined || Math.abs(was + added - is) > slack);
  const repriced = seen.lines.some(({ price }, index) => price !== undefined && price !== now?.lines[index]?.price);
  const converted = seen.currency !== "" && seen.currency !== now?.currency;
  if (!repriced && !converted && !moved(seen.total, now?.total) && !moved(seen.previous, now?.previous))
    return undefined;
  const figure = (estimate?: Estimate): string =>
    estimate?.total === undefined ? "not known" : `${estimate.total} ${estimate.currency}`;
  return {
    what: `the prices have changed or could not be read again; the estimate was ${figure(seen)}, and is now ${figure(now)}`,
    reason: localize("writes.reasons.repriced"),
  };
}

/** Fails as `conflict` if an approved write no longer means what its approver was shown. */
export function checkAsApproved(
  { catalog, journal, showsValues }: { catalog: Catalog; journal: Journal; showsValues: boolean },
  write: Write,
  now: Preview,
): void {
  const seen = write.preview;
  if (!seen) return;
  const change =
    findChangedRow(catalog, write, seen, now) ??
    findRenamedCode(seen, now) ??
    (seen.estimate && findChangedMoney(seen.estimate, now.estimate, approvedMeanwhile(journal, write)));
  if (!change) return;
  throw new Failure(
    "conflict",
    `What the approver saw is no longer so${showsValues ? `: ${change.what}` : ""}. Nothing was written.`,
    "Read the row again, and propose the write anew if it is still wanted.",
    change.reason,
  );
}
