import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import type { Role, WriteStep } from "./roles";
import { isNamed } from "./rules/proposed-write";
import { judgeWrite, type WriteFacts } from "./verdict";

type Setting = Pick<WriteFacts, "profile" | "targetKind">;

const STEPS = { dry_run: "dry_run", approve: "approve", send: "auto", refused: "none" } as const;

/** How far a role's write to this form would go, by the verdict that real writes get. */
function judgeFormPath(setting: Setting, role: Role, formPath: ResolvedFormPath): WriteStep {
  const [real, trial] = [false, true].map(
    (dryRun) =>
      STEPS[
        judgeWrite({ action: "create", formPath, values: {} }, { ...setting, role, dryRun, createdByUs: () => true })
          .outcome
      ],
  );
  return (real === "none" ? trial : real) ?? "none";
}

/** Every top-level form, and the subforms that the role's `writable_forms` name by themselves. */
function formPathsToJudge(catalog: LoadedCatalog, { writableForms = [] }: Role): ResolvedFormPath[] {
  const formPaths = catalog.names.map((name): ResolvedFormPath => ({ parents: [], form: catalog.form(name) }));
  const named: ResolvedFormPath[] = [];
  const wanted = new Set(writableForms.filter((name) => !catalog.schema.sets.has(name)));
  const queue = formPaths.filter(({ form }) => !isNamed(form, writableForms));
  const seen = new Set<string>();
  for (const { parents, form } of queue) {
    if (wanted.size === 0) break;
    if (seen.has(form.type)) continue;
    seen.add(form.type);
    for (const { name } of form.subforms.filter(({ defined }) => defined)) {
      const formPath = { parents: [...parents, { form, key: {} }], form: catalog.subform(form, name) };
      (wanted.delete(name) ? named : queue).push(formPath);
    }
  }
  return [...formPaths, ...named];
}

/** Where a role can write and how far, of the forms in its own catalogue. `none` if that is nowhere. */
export function findWritable(setting: Setting, role: Role, catalog: LoadedCatalog): { step: WriteStep; forms: Form[] } {
  if (role.writes === "none") return { step: "none", forms: [] };
  const allowed = formPathsToJudge(catalog, role)
    .map((formPath) => ({ form: formPath.form, step: judgeFormPath(setting, role, formPath) }))
    .filter(({ step }) => step !== "none");
  return { step: allowed[0]?.step ?? "none", forms: allowed.map(({ form }) => form) };
}
