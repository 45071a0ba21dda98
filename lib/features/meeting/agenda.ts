import * as z from "zod";

const LONGEST_NOTES = 10_000;

/** A meeting's file: the scenarios that it plays, each with notes for the presenter alone. */
export const agendaSchema = z.strictObject({
  version: z.literal(1),
  title: z.string().trim().min(1).max(200),
  scenarios: z
    .array(z.strictObject({ scenario: z.string(), notes: z.string().max(LONGEST_NOTES).default("") }))
    .min(1)
    .max(50),
});

export type Agenda = z.output<typeof agendaSchema>;

export interface SavedAgenda {
  name: string;
  revision: string;
  agenda: Agenda;
}
