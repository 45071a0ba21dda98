import { type Address, type FormPath, withoutSuffix } from "@/lib/core/catalog/address";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { toFormPath } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { localize, localizeName } from "@/lib/core/text/localize";
import type { Profile } from "./profile";
import type { Role } from "./roles";
import { listsField } from "./rules/names";
import { isNamed, listWrittenRows, type ProposedWrite } from "./rules/proposed-write";

/** Whose data the ERP holds, and whether this start may change it. */
export interface TargetKind {
  kind: "simulator" | "sandbox" | "tenant";
  allowWrites: boolean;
}

export interface WriteFacts {
  profile: Profile;
  targetKind: TargetKind;
  /** Missing for a person at the screens. */
  role?: Role;
  dryRun: boolean;
  /** Asked only on the shared sandbox. */
  createdByUs(row: Address): boolean;
}

export type WriteVerdict = { outcome: "dry_run" | "approve" | "send" } | { outcome: "refused"; failure: Failure };

const ASK_A_PERSON = "No agent may change it, whoever approves. Use request_change to leave a note for a person.";

const canonical = (name: string): string => withoutSuffix(name.trim().toUpperCase());

function protectedForm(name: string): Failure {
  return new Failure(
    "protected",
    `${name} is protected: it holds settings that the whole company shares.`,
    ASK_A_PERSON,
    localize("writes.reasons.shared"),
  );
}

/** Needs only names, so an agent hears this before it is told to correct a key or a value in vain. */
export function findProtectedForm(profile: Profile, { parents, form }: FormPath): Failure | undefined {
  const names = [...parents.map((step) => step.form), form].map(canonical);
  const name = names.find((candidate) => profile.protected.forms.includes(candidate));
  return name === undefined ? undefined : protectedForm(name);
}

// Written directly, FINAL locks a document without its journal entry, so it is refused to people too.
function finalising(write: ProposedWrite): Failure | undefined {
  if (!listWrittenRows(write).some(({ values }) => Object.keys(values).map(canonical).includes("FINAL")))
    return undefined;
  return new Failure(
    "protected",
    "FINAL is protected: finalising a document is done inside Priority.",
    "Leave FINAL out. An agent can use request_change to ask a person to finalise it.",
    localize("writes.reasons.final"),
  );
}

function protectedData({ protected: { forms, fields } }: Profile, write: ProposedWrite): Failure | undefined {
  for (const { path, form, values } of listWrittenRows(write)) {
    const names = Object.keys(values).map(canonical);
    const smuggled = form.subforms.find(({ name }) => names.includes(name) && forms.includes(name));
    const shared = path.find((step) => isNamed(step, forms)) ?? smuggled;
    if (shared) return protectedForm(shared.name);
    const field = names.find((name) => listsField(fields, [form.name, form.type], name));
    if (field)
      return new Failure(
        "protected",
        localize("errors.protectedField", { field, form: nameOrLabel(form) }),
        ASK_A_PERSON,
      );
  }
  return undefined;
}

function beyondRole({ name, writes, writableForms }: Role, write: ProposedWrite, dryRun: boolean): Failure | undefined {
  const refusal = (what: string, hint: string): Failure =>
    new Failure(
      "not_allowed",
      `The role ${name} ${what}.`,
      hint,
      localize("writes.reasons.beyondRole", { role: localizeName(name) }),
    );
  if (writes === "none") return refusal("may not write", "Tell the person what you could not do.");
  const outside =
    writableForms && listWrittenRows(write).find(({ path }) => !path.some((form) => isNamed(form, writableForms)));
  if (outside) {
    const hint = `It may write ${writableForms.join(", ") || "no form"}. Use request_change to leave a note for a person.`;
    return refusal(`may not write ${outside.form.name}`, hint);
  }
  if (writes === "dry_run" && !dryRun)
    return refusal("may only try writes out", "Call with dry_run true, and show the person what would be sent.");
  return undefined;
}

/** A new line changes its document too, so it is ours only under a row of ours. */
function othersRow({ profile, targetKind, createdByUs }: WriteFacts, write: ProposedWrite): Failure | undefined {
  if (targetKind.kind !== "sandbox") return undefined;
  const { parents, form } = toFormPath(write.formPath);
  const steps = write.action === "update" ? [...parents, { form, key: write.key }] : parents;
  const [top] = steps;
  if (!top || profile.sandboxForms.includes(top.form)) return undefined;
  if (steps.some((step, depth) => createdByUs({ ...step, parents: steps.slice(0, depth) }))) return undefined;
  return new Failure(
    "not_allowed",
    `The sandbox is shared, and this row of ${top.form} was not created from here.`,
    "Create a row of your own and change that. A profile's sandbox_forms can allow more.",
    localize("writes.reasons.othersRow"),
  );
}

function writesOff({ targetKind, dryRun }: WriteFacts): Failure | undefined {
  if (dryRun || targetKind.kind === "simulator" || targetKind.allowWrites) return undefined;
  return new Failure(
    "not_allowed",
    "Writing to this ERP is switched off.",
    "A person must start Priority Showroom with --allow-writes. Dry runs work without it.",
    localize("writes.reasons.writesOff"),
  );
}

/** Decides on a write from its names alone, before its values are checked and before any request is sent. */
export function judgeWrite(write: ProposedWrite, facts: WriteFacts): WriteVerdict {
  const { profile, role, dryRun } = facts;
  const failure =
    finalising(write) ??
    (role && !role.unguarded ? protectedData(profile, write) : undefined) ??
    (role && beyondRole(role, write, dryRun)) ??
    writesOff(facts) ??
    othersRow(facts, write);
  if (failure) return { outcome: "refused", failure };
  if (dryRun) return { outcome: "dry_run" };
  return { outcome: role?.writes === "approve" ? "approve" : "send" };
}
