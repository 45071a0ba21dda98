import type { CallDetail } from "@/lib/core/activity/call";
import { type Entry, type Text, textIn } from "@/lib/core/activity/conversation";
import type { FailureKind } from "@/lib/core/errors/failure";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import { type Localized, localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Recording } from "@/lib/features/replay/recording";
import { isTrimmed, listSteps } from "@/lib/features/replay/steps";
import type { ScenarioFile, ScenarioStep } from "@/lib/features/scenarios/format";
import { FIGURE, listLooseFigures } from "@/lib/features/scenarios/loose-figures";
import { withRecords } from "@/lib/features/scenarios/perform";
import { mapStepValues } from "@/lib/features/scenarios/step-values";
import { escapeWords } from "@/lib/features/scenarios/text-parts";
import type { ResultValue } from "./result-values";
import { addResult, createStory } from "./story";
import { createArgumentTier } from "./tie-arguments";
import { tieQuestion, tieWords } from "./tie-words";

export interface SavedRun {
  scenario: ScenarioFile;
  /** How many calls are not in it: a model's slips, calls that were cut short, and other servers' tools. */
  leftOut: number;
}

type Result = Record<string, unknown>;

/** The failures that are part of the story, and come again on another day. */
const REPEATABLE: FailureKind[] = [
  "not_allowed",
  "protected",
  "rule_refused",
  "not_found",
  "erp_refused",
  "form_closed",
];

/** The names and codes of the cast's rows. */
export function listCastValues(cast: Partial<BusinessCast> = {}): ResultValue[] {
  return Object.entries(cast).flatMap(([member, row]) =>
    Object.entries(typeof row === "object" ? row : {})
      .filter(([field, value]) => /(NAME|DES|NUM)$/.test(field) && typeof value === "string")
      .map(([field, value]) => ({
        path: `cast.${member}.${field}`,
        value: String(value),
        field,
        row: `cast.${member}`,
      })),
  );
}

function isRepeatable({ server, result, problem }: CallDetail): boolean {
  return !server && (result !== undefined || (problem !== undefined && REPEATABLE.includes(problem.kind)));
}

function buildExpectation({ tool, result, problem }: CallDetail): ScenarioStep["expect"] {
  if (!result) return { "error.kind": problem?.kind ?? null };
  const { status, exact } = result as Result;
  // The presenter may decide sooner, and Priority may answer sooner, than they did in the run.
  if (status === "sending") return { status: { in: [status, "written"] } };
  if (status === "pending_approval" && tool === "get_write") return { status: { ne: "refused" } };
  // The words give a figure as exact, so a day on which it is not must stop them.
  return typeof status === "string" ? { status } : exact === true ? { exact } : undefined;
}

function toStep(entry: Entry): ScenarioStep | undefined {
  const words = (text: Text): Localized => localized((language) => escapeWords(textIn(text, language)));
  if (entry.kind === "stop") return undefined;
  if (entry.kind === "comparison") {
    const sides = entry.sides.map(({ label, value, note, tone }) => ({
      ...{ label: words(label), value: words(value) },
      ...{ note: note ? words(note) : undefined, tone },
    }));
    return { compare: sides };
  }
  if (entry.kind !== "caption" && !textIn(entry.text, "en").trim()) return undefined;
  return { [entry.kind === "question" ? "ask" : entry.kind]: words(entry.text) };
}

/** A run as a scenario that makes the same calls, and says the same words with the figures of the day it is played on. */
export function scenarioFromRun(recording: Recording, title: string, businessCast?: BusinessCast): SavedRun {
  const story = createStory();
  const cast = listCastValues(businessCast);
  const steps: ScenarioStep[] = [];
  const names = new Map<number, string>();
  const played = listSteps(recording).filter((step) => !isTrimmed(step, recording.edits.trimmed));
  const calls = played.flatMap(({ id, call }) => (call && id.startsWith("call-") ? call : []));
  const firstRole = calls.find(isRepeatable)?.role ?? "reader";
  const caller = { role: firstRole, unguarded: false };
  /** What follows an approval is true only if it is given again. */
  let condition: string | undefined;
  /** The numbers that the question and its calls chose, such as the 5 of "the top 5". */
  let chosen = new Set<string>();

  function add(step: ScenarioStep): void {
    const when = [condition, step.when].filter(Boolean).join(" and ");
    steps.push({ ...step, when: when || undefined });
  }

  function addWords(step: ScenarioStep): void {
    const tied = mapStepValues(step, (text, kind) =>
      kind === "question" ? tieQuestion(String(text), story, cast) : tieWords(String(text), story),
    );
    if (step.ask) chosen = new Set(`${step.ask.he} ${step.ask.en}`.match(FIGURE));
    const fixed = listLooseFigures(tied).filter((figure) => !step.ask && chosen.has(figure) && !/[A-Z]\d/.test(figure));
    add({ ...tied, fixed: fixed.length > 0 ? fixed : undefined });
  }

  function addCall(call: CallDetail): void {
    const unguarded = call.unguarded === true;
    if (call.role !== caller.role) steps.push({ role: call.role });
    if (unguarded !== caller.unguarded) steps.push({ guards: unguarded ? "off" : "on" });
    Object.assign(caller, { role: call.role, unguarded });
    const result = call.result as (Result & { source?: { today?: string } }) | undefined;
    // The same id would give the first write again, and write nothing.
    const { request_id: _, cursor, ...given } = (call.arguments ?? {}) as Result;
    const tie = createArgumentTier(story, cast, result?.source?.today ?? call.startedAt.slice(0, 10));
    const step = mapStepValues({ call: call.tool, with: given }, (value, kind, field) => {
      if (typeof value === "number" && kind !== "key") chosen.add(String(value));
      return tie(value, kind, field);
    });
    const earlier = story.results.flat().find(({ value }) => value === cursor);
    // A total that goes on replaces its first part, so the words hold on a day when it needs no second call.
    const as = (call.tool !== "query_records" && earlier?.row) || `result${new Set(names.values()).size + 1}`;
    const paging = earlier && { with: { ...step.with, cursor: `{{ ${earlier.path} }}` }, when: earlier.path };
    add({ ...step, ...paging, as, expect: buildExpectation(call) });
    names.set(call.id, as);
    if (result) addResult(story, as, withRecords(result));
  }

  function addDecision(call: CallDetail): void {
    const name = names.get(call.id);
    if (!name) return;
    const approval = `{{ ${name}.write_id }}`;
    const status = recording.writes.find(({ agent }) => agent?.call === call.id)?.status;
    if (status === "declined" || status === "expired") {
      add({ approval, answer: "decline" });
      return;
    }
    const as = `${name}_decision`;
    add({ approval, as, expect: status && { status: { in: [status, "declined", "expired"] } } });
    add({ when: `${as}.approved == false`, reply: localize("authoring.notApproved") });
    condition = `${as}.approved`;
  }

  for (const { id, call, entry } of played) {
    const said = entry && toStep(entry);
    if (said) addWords(said);
    else if (call && id.startsWith("outcome-")) addDecision(call);
    else if (call && isRepeatable(call)) addCall(call);
  }
  const needs = [...new Set(JSON.stringify(steps).match(/(?<=(?:\{\{|,) cast\.)\w+/g))].filter((name) =>
    cast.some(({ row }) => row === `cast.${name}`),
  );
  return {
    scenario: {
      version: 1,
      title: localized(() => title),
      role: firstRole,
      needs: needs.length > 0 ? needs : undefined,
      steps,
    },
    leftOut: calls.filter((call) => !isRepeatable(call)).length,
  };
}
