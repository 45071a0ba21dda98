import * as z from "zod";
import type { Problem } from "@/lib/core/errors/failure";
import { type FilmReport, filmOptions, type Progress } from "./options";

const subject = z.union([z.strictObject({ scenario: z.string() }), z.strictObject({ run: z.string() })]);

export const filmOrder = filmOptions.extend({
  of: subject,
  /** The chapters after the first. */
  followedBy: z.array(subject).max(50).optional(),
});

export type FilmOrder = z.output<typeof filmOrder>;

/** The latest film that the app's button asked for. */
export type VideoJob = { order: FilmOrder; title: string } & (
  | { state: "running"; progress: Progress }
  | { state: "ready"; report: FilmReport }
  | { state: "failed"; reason: string; problem?: Problem }
);

/** Makes one film at a time, and keeps it until the next one or until the app stops. */
export interface VideoService {
  take(): VideoJob | undefined;
  start(order: FilmOrder): void;
  /** Settles once the filming has ended and its files are gone. */
  discard(): Promise<void>;
}
