import { type FormPath, withoutSuffix } from "@/lib/core/catalog/address";
import { defaultFields } from "@/lib/core/catalog/default-fields";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import type { Form } from "@/lib/core/catalog/form";
import { formAt } from "@/lib/core/catalog/locate";
import { isFailure } from "@/lib/core/errors/failure";
import { ruleKind } from "@/lib/core/policy/rules";
import { statusSources } from "@/lib/core/records/statuses";
import type { Intent } from "@/lib/core/writes/intent";
import { locateWrite } from "@/lib/core/writes/plan";
import { codesInWrite } from "@/lib/core/writes/preview/codes";
import type { ToolContext } from "./tool-context";
import { fieldsReadByEstimate } from "./write-estimate";

type Mentions = readonly { field?: string }[];
type Choice = (form: Form) => readonly string[];

interface Question extends FormPath {
  where?: Mentions;
  any_of?: Mentions;
  order_by?: Mentions;
  group_by?: Mentions;
  measures?: Mentions;
}

export const everyField: Choice = ({ fields }) => fields.map(({ name }) => name);

/** A wrong name reveals nothing, and is left for the tool to explain. */
function sight({ catalog }: ToolContext, { parents, form }: FormPath, below: string[], choose: Choice): FieldAccess[] {
  const path = [...parents.map((step) => step.form), form, ...below];
  return path.flatMap((name, depth) => {
    try {
      const found = formAt(catalog, { parents: path.slice(0, depth).map((above) => ({ form: above })), form: name });
      const chosen = depth === path.length - 1 ? choose(found) : [];
      return { names: [found.name, found.type], fields: [...found.key, ...chosen] };
    } catch (error) {
      if (isFailure(error)) return [];
      throw error;
    }
  });
}

/** The warning about a misspelt status quotes the form that lists them. */
function seenInStatusWarnings(
  { catalog }: ToolContext,
  { where = [], any_of = [], ...formPath }: Question,
): FieldAccess[] {
  try {
    return statusSources(catalog, formAt(catalog, formPath))
      .filter((source) => [...where, ...any_of].some(({ field }) => field === source.field))
      .map(({ form, code }) => ({ names: [form], fields: [code] }));
  } catch (error) {
    if (isFailure(error)) return [];
    throw error;
  }
}

/** A condition, a sort or a total tells of a field's values as surely as a row does. */
export function seenInQuestion(context: ToolContext, question: Question): FieldAccess[] {
  const { where, any_of, order_by, group_by, measures } = question;
  const mentioned = [where, any_of, order_by, group_by, measures].flatMap((list = []) => list);
  const seen = [{}, ...mentioned].flatMap(({ field = "" }: Mentions[number]) => {
    const steps = field.split(".");
    return sight(context, question, steps.slice(0, -1), () => steps.slice(-1));
  });
  return [...seen, ...seenInStatusWarnings(context, question)];
}

/** `byDefault` are the fields that come when none are named. */
export function seenInRows(
  context: ToolContext,
  query: Question & { fields?: string[]; subforms?: string[] },
  byDefault: Choice,
): FieldAccess[] {
  const { fields = [], subforms = [] } = query;
  return [
    ...sight(context, query, [], fields.length > 0 ? () => fields : byDefault),
    ...subforms.flatMap((name) =>
      sight(context, query, [name], (form) => (form.single ? everyField : defaultFields)(form)),
    ),
    ...seenInQuestion(context, query),
  ];
}

/** A write gives back its row, and a dry run the old values. Whether a price passes its floor tells of the cost. */
export function seenInWrite(
  context: ToolContext,
  formPath: FormPath,
  { own, subforms }: { own: Choice; subforms: [name: string, rows: object[]][] },
): FieldAccess[] {
  const seen = [
    ...sight(context, formPath, [], own),
    ...subforms.flatMap(([name, rows]) =>
      sight(context, formPath, [name], (form) => [...defaultFields(form), ...rows.flatMap(Object.keys)]),
    ),
  ];
  const top = withoutSuffix(formPath.parents[0]?.form ?? formPath.form);
  const ruled = context.profile.rules.flatMap((rule) => {
    const kind = ruleKind(rule);
    return kind.governs(rule).forms.includes(top) ? (kind.reads?.(rule) ?? []) : [];
  });
  return [...seen, ...ruled, ...fieldsReadByEstimate(context, formPath)];
}

/** The hint for a wrong code quotes codes and names from the form that owns them. */
export function seenInCodeHints({ catalog }: ToolContext, intent: Intent): FieldAccess[] {
  try {
    return codesInWrite(catalog, locateWrite(catalog, intent)).map(({ lookup: { form, code, name = code } }) => ({
      names: [form],
      fields: [code, name],
    }));
  } catch (error) {
    if (isFailure(error)) return [];
    throw error;
  }
}
