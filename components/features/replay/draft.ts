import { type Added, type Edits, withAdded } from "@/lib/features/replay/edits";

/** The text being typed: a new one after a step, or in place of one that was added before. */
export type AddedTextDraft = Pick<Added, "kind" | "text"> & ({ after: string | null } | { replaces: number });

/** A blank draft changes nothing. */
export function withDraft(edits: Edits, draft: AddedTextDraft): Edits {
  const said = { kind: draft.kind, text: draft.text.trim() };
  if (!said.text) return edits;
  if ("after" in draft) return withAdded(edits, said, draft.after);
  return { ...edits, added: edits.added.map((one) => (one.id === draft.replaces ? { ...one, ...said } : one)) };
}
