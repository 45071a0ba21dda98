import type { CallDetail } from "@/lib/core/activity/call";
import type { Write } from "@/lib/core/writes/write";
import type { Added } from "@/lib/features/replay/edits";
import type { Recording } from "@/lib/features/replay/recording";
import { isTrimmed, listSteps } from "@/lib/features/replay/steps";

function whileWaiting({ decision, sentAt, record, differences, key, ...write }: Write): Write {
  const subforms = write.subforms.map(({ form, rows }) => ({ form, rows }));
  return { ...write, subforms, key: write.action === "update" ? key : undefined, status: "pending_approval" };
}

/** The recording as if its trimmed steps had never happened. */
export function withoutTrimmed(recording: Recording): Recording {
  const { edits } = recording;
  const kept = listSteps(recording).filter((step) => !isTrimmed(step, edits.trimmed));
  const addedByStep = new Map(edits.added.map((added) => [`added-${added.id}`, added]));
  // A call's last step is its outcome, or else the call as it waited.
  const calls = new Map<number, CallDetail>();
  const entries: Recording["entries"] = [];
  const added: Added[] = [];
  let after: string | null = null;
  for (const { id, call, entry } of kept) {
    const text = addedByStep.get(id);
    if (text) added.push({ ...text, after });
    else if (entry) entries.push(entry);
    else calls.set(call.id, call.status === "pending" ? { ...call, waited: undefined } : call);
    if (!text) after = id;
  }
  const writes = recording.writes.flatMap((write) => {
    const call = write.agent && calls.get(write.agent.call);
    if (!call) return [];
    return edits.trimmed.includes(`outcome-${call.id}`) ? whileWaiting(write) : write;
  });
  return { ...recording, calls: [...calls.values()], entries, writes, edits: { ...edits, trimmed: [], added } };
}
