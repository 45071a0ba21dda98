import type { Row } from "@/lib/core/catalog/address";
import type { Catalog, ResolvedFormPath } from "@/lib/core/catalog/catalog";
import type { Field, Form } from "@/lib/core/catalog/form";
import { getField, locate } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { RowWithChildren } from "./children";
import { type Criteria, compileCriteria } from "./criteria";
import type { Condition, Selection } from "./query";

/** A selection checked against the schema, and parted into what concerns the form's rows and what their lines. */
export interface SelectionPlan {
  formPath: ResolvedFormPath;
  /** The form, with the fields of its lines that the query names. */
  joined: Form;
  /** What can be decided from the form's own row, before its lines are read. */
  own: Criteria;
  /** The form's own fields that the query names. */
  fields: string[];
  lines?: {
    subform: Form;
    select: string[];
    /** The row joined to each of its lines with which it meets the conditions. */
    matching(family: Pick<RowWithChildren, "parent" | "children">): Row[];
  };
}

/** A field of the form's lines is named through its subform: ORDERITEMS_SUBFORM.QPRICE. */
export function isLineField(name: string): boolean {
  return name.includes(".");
}

function findLineFields(
  catalog: Catalog,
  form: Form,
  names: string[],
): { name: string; subform: Form; field: Field }[] {
  const used = [...new Set(names.filter(isLineField))].map((name) => {
    const dot = name.indexOf(".");
    const subform = catalog.subform(form, name.slice(0, dot));
    return { name, subform, field: getField(subform, name.slice(dot + 1)) };
  });
  if (used.some(({ subform }) => subform.name !== used[0]?.subform.name))
    throw new Failure("invalid_input", localize("errors.oneSubformOnly"), "Make a call for each subform.");
  return used;
}

/** `shown` are the fields that the query groups by or measures. */
export function planSelection(catalog: Catalog, selection: Selection, shown: string[] = []): SelectionPlan {
  const { where = [], any_of = [] } = selection;
  const formPath = locate(catalog, selection);
  const { form } = formPath;
  const names = [...shown, ...[...where, ...any_of].map(({ field }) => field)];
  const used = findLineFields(catalog, form, names);
  const joined = { ...form, fields: [...form.fields, ...used.map(({ name, field }) => ({ ...field, name }))] };
  const isOwn = ({ field }: Condition): boolean => !isLineField(field);
  const own = compileCriteria(form, { where: where.filter(isOwn), any_of: any_of.every(isOwn) ? any_of : [] });
  const plan = { formPath, joined, own, fields: names.filter((name) => !isLineField(name)) };
  const subform = used[0]?.subform;
  if (!subform) return plan;

  const criteria = compileCriteria(joined, { where, any_of });
  // "Of this customer, or with this part" also holds for the customer's order that has no lines.
  const needsLine = shown.some(isLineField) || !where.every(isOwn) || !any_of.some(isOwn);
  const alone = needsLine ? undefined : compileCriteria(form, { where, any_of: any_of.filter(isOwn) });
  const matching = ({ parent, children }: Pick<RowWithChildren, "parent" | "children">): Row[] => {
    if (children.length === 0) return alone?.matches(parent) ? [parent] : [];
    const join = (child: Row): Row => {
      // V8 is several times slower at adding fields to a copy that a spread made.
      const row: Row = Object.assign({}, parent);
      for (const { name, field } of used) row[name] = child[field.name] ?? null;
      return row;
    };
    return children.map(join).filter(criteria.matches);
  };
  const select = [...new Set([...subform.key, ...used.map(({ field }) => field.name)])];
  return { ...plan, lines: { subform, select, matching } };
}
