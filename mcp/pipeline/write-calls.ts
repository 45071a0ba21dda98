import type { CallStatus, Mark, Touch } from "@/lib/core/activity/call";
import { childFormPath, pickKey } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { formAt } from "@/lib/core/catalog/locate";
import type { Services } from "@/lib/core/services";
import { localized } from "@/lib/core/text/language";
import type { Write, WriteStatus } from "@/lib/core/writes/write";
import { createSummaryFormatter } from "@/mcp/words/words";
import { summarizeWrite } from "@/mcp/words/writing";

const SHOWN_AS: Record<WriteStatus, [CallStatus, Mark]> = {
  dry_run: ["done", "read"],
  pending_approval: ["pending", "pending"],
  sending: ["pending", "pending"],
  written: ["done", "written"],
  refused: ["refused", "refused"],
  partly_written: ["partial", "written"],
  not_applied: ["failed", "refused"],
  unknown: ["partial", "pending"],
  declined: ["refused", "refused"],
  expired: ["failed", "refused"],
};

export function toCallStatus(status: WriteStatus): CallStatus {
  return SHOWN_AS[status][0];
}

export function listTouches(write: Write, catalog: Catalog | undefined): Touch[] {
  const { parents, form, key, values, before } = write;
  const [, mark] = SHOWN_AS[write.status];
  const own = { parents, form, mark, fields: Object.keys(values), rows: key ? [{ key, values, before }] : [] };
  if (!key || !catalog) return [own];
  const lines = write.subforms.flatMap(({ form: name, rows, saved }): Touch | [] => {
    if (!saved) return [];
    const formPath = childFormPath({ parents, form, key }, name);
    const fields = [...new Set(rows.flatMap(Object.keys))];
    return {
      ...formPath,
      mark,
      fields,
      rows: saved.map((row) => ({ key: pickKey(formAt(catalog, formPath), row), values: row })),
    };
  });
  return [own, ...lines];
}

/** Keeps a call in the log true to its write, when an approval, an expiry or a look-up comes after it has returned. */
export function followWrites({ writes, activity, catalog }: Pick<Services, "writes" | "activity" | "catalog">): void {
  writes.watch((write) => {
    const call = write.agent && activity.detail(write.agent.call);
    if (!call || call.status === "running") return;
    activity.update(call, {
      status: toCallStatus(write.status),
      sentence: localized((language) => summarizeWrite(createSummaryFormatter(language, "done", catalog.now()), write)),
      problem: write.status === "sending" ? undefined : write.problem,
      touches: listTouches(write, catalog.now()),
      decision: write.decision?.person ? { approved: write.decision.approved, by: write.decision.by } : undefined,
    });
  });
}
