import type { Assumption, TenantFindings } from "@/lib/core/catalog/findings";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

export const WRITE_CHECKS = ["dates", "remarks", "singleRows", "attachments", "since"] as const;

export type WriteCheck = (typeof WRITE_CHECKS)[number];

export interface WriteReport {
  /** What was left behind. */
  customer?: string;
  order?: string;
  /** `works` is missing where it could not be told. `said` is Priority's refusal. */
  checks: Partial<Record<WriteCheck, { works?: boolean; said?: string }>>;
}

/** One finding, as the command and the screen show it. */
export interface FindingLine {
  id: string;
  holds?: boolean;
  title: Localized;
  meaning: Localized;
  said?: string;
}

const ASSUMPTIONS: Assumption[] = [
  "batch",
  "since",
  "expand",
  "internalOrder",
  "blankFlags",
  "latinRanges",
  "unfilteredReads",
  "timezone",
];

const verdict = (holds: boolean): "yes" | "no" => (holds ? "yes" : "no");

export function describeFindings({ holds, flatForms, withheld }: TenantFindings): FindingLine[] {
  const assumptions = ASSUMPTIONS.map((id) => ({
    id,
    holds: holds[id],
    title: localize(`tenant.assumptions.${id}.title`),
    meaning: localize(holds[id] === undefined ? "tenant.unsettled" : `tenant.assumptions.${id}.${verdict(holds[id])}`),
  }));
  const flat = Object.entries(flatForms).map(([form, isGood]) => ({
    id: form,
    holds: isGood,
    title: localize("tenant.assumptions.flatForm.title", { form }),
    meaning: localize(`tenant.assumptions.flatForm.${verdict(isGood)}`),
  }));
  const columns = Object.entries(withheld).flatMap(([form, names]) => names.map((name) => `${form}.${name}`));
  const title = localize("tenant.assumptions.columns.title");
  const meaning = localize(`tenant.assumptions.columns.${verdict(columns.length === 0)}`, {
    columns: columns.join(", "),
  });
  return [...assumptions, ...flat, { id: "columns", holds: columns.length === 0, title, meaning }];
}

export function describeWrites({ checks }: WriteReport): FindingLine[] {
  return WRITE_CHECKS.map((id) => {
    const { works, said } = checks[id] ?? {};
    const meaning = localize(
      works === undefined ? "tenant.writing.unsettled" : works ? "tenant.writing.works" : `tenant.writing.${id}.no`,
    );
    return { id, holds: works, title: localize(`tenant.writing.${id}.title`), meaning, said };
  });
}
