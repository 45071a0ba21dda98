import * as z from "zod";

export const ADDED_KINDS = ["question", "reply", "caption"] as const;
export const LONGEST_TEXT = 20_000;

/** What the presenter changed. It lies over the log, which stays as it was. */
export const editsSchema = z.object({
  /** The ids of the steps that are left out. */
  trimmed: z.array(z.string()),
  /** In the order in which they play. `after` is the id of a recorded step, or null for the start. */
  added: z.array(
    z.object({
      id: z.int(),
      kind: z.enum(ADDED_KINDS),
      text: z.string().max(LONGEST_TEXT),
      after: z.string().nullable(),
    }),
  ),
  /** In seconds; null keeps every wait as long as it was. A step always stays long enough to be read. */
  longestWait: z.number().min(0).nullable(),
});

export type Edits = z.output<typeof editsSchema>;
export type Added = Edits["added"][number];

export const NO_EDITS: Edits = { trimmed: [], added: [], longestWait: 10 };

export function addedId({ id }: Pick<Added, "id">): string {
  return `added-${id}`;
}

/** Puts a text right after a step, be it a recorded or an added one, or with null at the very start. */
export function withAdded(edits: Edits, said: Pick<Added, "kind" | "text">, step: string | null): Edits {
  const index = edits.added.findIndex((added) => addedId(added) === step);
  const previous = edits.added[index];
  const id = Math.max(0, ...edits.added.map((added) => added.id)) + 1;
  return {
    ...edits,
    added: edits.added.toSpliced(index + 1, 0, { ...said, id, after: previous ? previous.after : step }),
  };
}

export function withTrimmed(edits: Edits, step: string, trimmed: boolean): Edits {
  const others = edits.trimmed.filter((id) => id !== step);
  return { ...edits, trimmed: trimmed ? [...others, step] : others };
}
