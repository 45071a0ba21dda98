import { loadDefinitions } from "@/lib/core/analysis/definitions";
import { columnLabel, labelByName } from "@/lib/core/catalog/dictionary";
import type { FormSummary } from "@/lib/core/catalog/form";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import type { Profile } from "@/lib/core/policy/profile";
import type { Services } from "@/lib/core/services";
import { type Localized, localized } from "@/lib/core/text/language";
import type { DoctorReport } from "@/lib/features/diagnostics/examine";
import { withoutTrimmed } from "@/lib/features/export/shown-steps";
import { describePermissions, type PermissionsNeeds } from "@/lib/features/permissions/permissions";
import type { Permissions } from "@/lib/features/permissions/permissions-view";
import { listFormNames, type Recording } from "@/lib/features/replay/recording";
import { buildTimeline } from "@/lib/features/replay/timeline";

export type FactsNeeds = PermissionsNeeds & Pick<Services, "availability" | "source">;

export interface NeededForm extends Pick<FormSummary, "form" | "title" | "availability"> {
  reason: "profile" | "shown" | "reports";
}

/** All that a proposal states. What was learnt of a simulator is not a fact about the client, and is left out. */
export interface ProposalFacts {
  profile: Pick<Profile, "branding" | "presenter" | "roles">;
  today: string;
  runs: Recording[];
  permissions: Permissions;
  forms: NeededForm[];
  doctor?: DoctorReport;
  /** A form, a `FORM.FIELD` or a `FIELD` as people know it. */
  nameOf(kind: "form" | "field", name: string): Localized;
}

/** Of each dataset, the forms of the first way to make it that this schema has. */
function listReportForms(profile: Profile, { names }: LoadedCatalog): string[] {
  const listForms = (tables: Record<string, { form: string }> = {}): string[] =>
    Object.values(tables).map(({ form }) => form);
  return [...loadDefinitions(profile).datasets.values()].flatMap(({ sources = [], tables }) => [
    ...(sources
      .map((source) => listForms(source.tables))
      .find((forms) => forms.every((form) => names.includes(form))) ?? []),
    ...listForms(tables),
  ]);
}

function findReasons(profile: Profile, catalog: LoadedCatalog, runs: Recording[]): Map<string, NeededForm["reason"]> {
  const judgesAmounts = [...profile.roles.values()].some(({ approveAbove }) => approveAbove !== undefined);
  const own = [...(profile.forms ?? []), ...(judgesAmounts ? ["CURRENCIES"] : [])];
  if (profile.forms) return new Map(own.map((form) => [form, "profile"]));
  const shown = runs
    .flatMap((run) => withoutTrimmed(run).calls)
    .flatMap(({ touches }) => touches.flatMap((touch) => listFormNames(touch)[0] ?? []));
  const needed = [...shown, ...listReportForms(profile, catalog)].filter((form) => catalog.names.includes(form));
  return new Map(needed.map((form) => [form, shown.includes(form) ? "shown" : "reports"]));
}

export async function gatherFacts(needs: FactsNeeds, runs: Recording[], doctor?: DoctorReport): Promise<ProposalFacts> {
  const { profile, availability } = needs;
  const { simulated, today } = needs.source();
  const catalog = await needs.catalog.get();
  const reasons = findReasons(profile, catalog, runs);
  return {
    profile,
    today,
    runs: runs.filter((run) => buildTimeline(run).steps.length > 0),
    // The roles as they will be once the pilot allows writes, whatever this start allows.
    permissions: await describePermissions({ ...needs, targetKind: { kind: "tenant", allowWrites: true } }),
    forms: [...reasons].map(([form, reason]) => ({
      form,
      title: catalog.title(form),
      reason,
      availability: simulated ? "unknown" : availability.of(form),
    })),
    doctor: simulated ? undefined : doctor,
    nameOf(kind, name) {
      if (kind === "form") return catalog.title(name);
      const [field = "", form = ""] = name.split(".").reverse();
      const forms = catalog.names.filter((one) => (form ? one === form : reasons.has(one)));
      const found = forms.flatMap((one) => catalog.form(one).fields).find((one) => one.name === field);
      return found?.label ?? columnLabel(form, field) ?? labelByName(field) ?? localized(() => name);
    },
  };
}
