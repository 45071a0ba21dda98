import type { Row } from "@/lib/core/catalog/address";
import { createCatalog } from "@/lib/core/catalog/catalog";
import { isFailure } from "@/lib/core/errors/failure";
import { withBatchedReads } from "@/lib/core/odata/batched-reads";
import { isNarrowed, type Role } from "@/lib/core/policy/roles";
import type { ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { project, type QueryContext } from "@/lib/core/records/query-context";
import { checkAsApproved } from "./as-approved";
import type { Intent } from "./intent";
import { checkStillAsSeen, checkStillExpected, lookAtTarget } from "./look";
import { findRowName } from "./outcome";
import { checkCodes, codesInWrite, resolveCodes } from "./preview/codes";
import { readPreview } from "./read-preview";
import { checkRules } from "./rules";
import { checkExpected } from "./values";
import type { Write } from "./write";
import type { WriteContext } from "./write-context";

interface Subject {
  write: Write;
  checked: ProposedWrite;
  intent: Intent;
  role: Role | undefined;
}

/**
 * The checks that need the ERP's present state: the codes, what an approver saw, `expect`, and the rules. `onRead` gets
 * the old values and the preview even if a check then fails, so that a refusal can show them. Gives the row that an
 * update changes.
 */
export async function checkAgainstErp(
  { services, journal }: WriteContext,
  queryContext: QueryContext,
  { write, checked, intent, role }: Subject,
  onRead: (found: Pick<Write, "before" | "name" | "preview">) => void,
): Promise<Row | undefined> {
  const { form } = checked.place;
  const shown = await services.catalog.get();
  // Codes, prices and rules are read from forms that the role, or even the profile, does not show.
  const catalog = createCatalog(shown.schema);
  const unrestricted = (): QueryContext => ({ ...queryContext, catalog, erp: withBatchedReads(queryContext.erp) });
  const authors = { ...unrestricted(), catalog: role ? await services.catalog.getFor(role) : shown };

  const options = { shown, today: services.source().today, withBalances: !write.preview };
  const reads = write.agent && readPreview(unrestricted(), checked, options);
  const now = await reads?.catch(() => undefined);
  if (now) await checkCodes(authors, now.codes);
  if (now && !write.preview) onRead({ preview: now.preview });

  const row = await lookAtTarget(queryContext, checked);
  if (now) {
    // The row was read again after the prices, and the later look counts.
    const rows = row ? now.preview.rows.with(-1, row) : now.preview.rows;
    const showsValues = !services.profile.forms && !(role && isNarrowed(role));
    checkAsApproved({ catalog, journal, showsValues }, write, { ...now.preview, rows });
  }
  if (row) {
    // Text that is added replaces nothing, so it does not matter what else was added meanwhile.
    if (write.before && !write.appends) checkStillAsSeen(form, write.before, row);
    onRead({ before: project(row, Object.keys(write.values)), name: write.name ?? findRowName(form, row) });
    checkStillExpected(form, checkExpected(form, intent.expect ?? {}), row);
  }

  await checkRules(services.profile.rules, checked, unrestricted(), role).catch(async (error: unknown) => {
    // A person's write is one row, which Priority refuses whole. Its codes are read only so as not to blame a rule for one.
    if (!write.agent && isFailure(error, "rule_refused"))
      await checkCodes(authors, await resolveCodes(unrestricted(), codesInWrite(catalog, checked)));
    throw error;
  });
  // A failure to read the preview stops the write too, but the row's and the rules' own failures say more.
  await reads;
  return row;
}
