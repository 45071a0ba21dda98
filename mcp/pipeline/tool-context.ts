import type { Touch } from "@/lib/core/activity/call";
import type { Caller } from "@/lib/core/auth/clients";
import type { AvailabilityLog } from "@/lib/core/catalog/availability";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { formAt } from "@/lib/core/catalog/locate";
import { findNamedForms } from "@/lib/core/catalog/partial-schema";
import type { Mail } from "@/lib/core/mail/outbox";
import type { ChangeRequest } from "@/lib/core/policy/change-requests";
import type { Profile } from "@/lib/core/policy/profile";
import { viewerId } from "@/lib/core/policy/roles";
import type { QueryContext } from "@/lib/core/records/query-context";
import { createRecords, type Records } from "@/lib/core/records/records";
import { createRowCap } from "@/lib/core/records/row-cap";
import { isLineField } from "@/lib/core/records/selection-plan";
import { localize } from "@/lib/core/text/localize";
import { type AgentAnalysis, createAgentAnalysis } from "./agent-analysis";
import { type AgentWrites, createAgentWrites } from "./agent-writes";
import type { CallRecord, Warning } from "./call-record";
import type { Invocation } from "./invocation";
import { type FindPlanted, plantedFieldsFinder } from "./planted-rows";
import { rowLimitWarnings } from "./row-limit-warning";

/** What a tool works with during one call. All of it acts as the caller, and none of it reaches further. */
export interface ToolContext {
  caller: Pick<Caller, "role">;
  profile: Pick<Profile, "forms" | "instructions" | "rules">;
  /** Only what the caller's role may see. */
  catalog: LoadedCatalog;
  availability: Pick<AvailabilityLog, "of">;
  records: Records;
  analysis: AgentAnalysis;
  writes: AgentWrites;
  /** Fails as `not_allowed` if the caller's mail is closed. */
  mail: { send(mail: Pick<Mail, "to" | "subject" | "body">): number };
  changeRequests: { add(note: Pick<ChangeRequest, "form" | "summary">): number };
  /** Adds to the result's `warnings`. */
  warn(warning: Warning): void;
  /** Names rows for the panel and the grid. */
  touch(touch: Touch): void;
  findPlanted: FindPlanted;
}

export async function createToolContext(
  invocation: Invocation,
  record: CallRecord,
  signal: AbortSignal,
): Promise<ToolContext> {
  const { services, caller } = invocation;
  const { warn } = record;
  await services.catalog.include(findNamedForms(invocation.arguments));
  const catalog = await services.catalog.getFor(caller.role);
  const sender = { holder: caller.holder, role: caller.role.name };
  const queryContext: QueryContext & { catalog: LoadedCatalog } = {
    erp: services.erp,
    catalog,
    requestOptions: { signal, urgent: false, onExchange: record.exchanged },
    cursors: services.getCursors(`${caller.tokenId} ${viewerId(caller.role)}`),
    rowCap: createRowCap(),
    searchLists: services.searchLists.forViewer(viewerId(caller.role)),
    onProgress: record.progress,
  };
  function touch(touched: Touch): void {
    record.touch(touched);
    const form = formAt(catalog, touched);
    const { filler, name, title } = form;
    const subforms = touched.fields
      .filter(isLineField)
      .map((field) => catalog.subform(form, field.split(".")[0] ?? ""));
    rowLimitWarnings([form, ...subforms]).forEach(warn);
    if (filler) warn(localize("warnings.filler", { form: nameOrLabel({ name, title }) }));
  }
  return {
    caller: { role: caller.role },
    profile: services.profile,
    catalog,
    availability: services.availability,
    records: createRecords(queryContext),
    analysis: createAgentAnalysis(invocation, { ...record, touch }, queryContext),
    writes: createAgentWrites(invocation, record, queryContext),
    mail: {
      send(mail) {
        record.mail.checkOpen();
        return services.outbox.add({ ...mail, ...sender, call: record.id, unguarded: caller.role.unguarded });
      },
    },
    changeRequests: { add: (note) => services.changeRequests.add({ ...note, ...sender, person: caller.person?.id }) },
    warn,
    touch,
    findPlanted: plantedFieldsFinder(services.verifier.levels, record),
  };
}
