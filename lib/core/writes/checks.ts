import type { Row } from "@/lib/core/catalog/address";
import { createCatalog } from "@/lib/core/catalog/catalog";
import { isFailure } from "@/lib/core/errors/failure";
import { withBatchedReads } from "@/lib/core/odata/batched-reads";
import { limitRows } from "@/lib/core/policy/limit-rows";
import { isNarrowed, limitsRows, type Role } from "@/lib/core/policy/roles";
import { type ProposedWrite, relocate } from "@/lib/core/policy/rules/proposed-write";
import { project, type QueryContext } from "@/lib/core/records/query-context";
import { checkAsApproved } from "./as-approved";
import { readClaims } from "./claims";
import type { Claim } from "./entry";
import { findHold } from "./hold";
import type { Intent } from "./intent";
import { checkStillAsSeen, checkStillExpected, lookAtTarget } from "./look";
import { findRowName } from "./outcome";
import { checkCodes, codesInWrite, resolveCodes } from "./preview/codes";
import { unlessFailed } from "./preview/read-source";
import { readPreview } from "./read-preview";
import { checkWithinAfter, checkWithinBefore, listFormsWithin, withinLimits } from "./row-limits";
import { checkRules } from "./rules";
import { readScope } from "./scope";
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
 * The checks that need the ERP's present state: the role's rows, the codes, what an approver saw, `expect`, and the
 * rules. `onRead` gets the old values and the preview even if a check then fails, so that a refusal can show them. Gives
 * the row that an update changes.
 */
export async function checkAgainstErp(
  writeContext: WriteContext,
  queryContext: QueryContext,
  { write, checked, intent, role }: Subject,
  onRead: (found: Pick<Write, "before" | "name" | "preview" | "formsWithin" | "scope" | "hold">) => void,
): Promise<{ row?: Row; claims: Claim[] }> {
  const { services, journal } = writeContext;
  const { form } = checked.formPath;
  const shown = await services.catalog.get();
  // Codes, prices and rules are read from forms that the role, or even the profile, does not show.
  const catalog = createCatalog(shown.schema);
  const unrestricted = (): QueryContext => ({ ...queryContext, catalog, erp: withBatchedReads(queryContext.erp) });
  const authors = { ...unrestricted(), catalog: role ? await services.catalog.getFor(role) : shown };

  const together = unrestricted();
  const limited = role && limitsRows(role) ? limitRows(catalog, shown.schema, role) : undefined;
  const limits = limited && { write: checked, queryContext: together, limited };
  // First, so that no other failure tells anything of a row that is somebody else's.
  if (limits) await checkWithinBefore(limits, write.decision !== undefined);

  const isFirst = !write.preview;
  const compares = isFirst && (role?.writes === "approve" || role?.approveAbove !== undefined);
  const options = { shown, today: services.source().today, withBalances: isFirst, compares };
  const reads = write.agent && readPreview(together, checked, options);
  const [now, scope] = await Promise.all([
    reads?.catch(() => undefined),
    unlessFailed(together, readScope(together, checked, services.roles.values())),
  ]);
  const estimate = now?.preview.estimate;
  if (now) await checkCodes(authors, limits ? await withinLimits(limits, now.codes) : now.codes);
  if (scope) onRead({ scope });
  if (now && isFirst) {
    const header = { ...now.preview.rows[0], ...(checked.formPath.parents.length === 0 && (checked.values as Row)) };
    onRead({
      preview: now.preview,
      formsWithin: limits && estimate && (await listFormsWithin(limits, header, estimate)),
    });
  }
  const limit = write.decision ? undefined : role?.approveAbove;
  if (limit !== undefined) onRead({ hold: await findHold(writeContext, together, write, { estimate, limit }) });

  const expected = checkExpected(form, intent.expect ?? {});
  const row = await lookAtTarget(queryContext, checked, { ...expected, ...write.values });
  if (limits) await checkWithinAfter(limits, { stored: row, estimate });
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
    checkStillExpected(form, expected, row);
  }

  const { rules } = services.profile;
  const [ruled, whole] = [unrestricted(), relocate(catalog, checked)];
  await checkRules(rules, whole, ruled, role).catch(async (error: unknown) => {
    // A person's write is one row, which Priority refuses whole. Its codes are read only so as not to blame a rule for one.
    if (!write.agent && isFailure(error, "rule_refused"))
      await checkCodes(authors, await resolveCodes(unrestricted(), codesInWrite(catalog, checked)));
    throw error;
  });
  // A failure to read the preview stops the write too, but the row's and the rules' own failures say more.
  await reads;
  return { row, claims: role?.unguarded ? [] : await readClaims(rules, whole, ruled) };
}
