import { nameOrLabel } from "@/lib/core/catalog/labels";
import { Failure } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import { localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { didYouMean, type Named, nearNames } from "@/lib/core/text/near-names";
import { type Key, withoutSuffix } from "./address";
import { defaultColumns, formTitle } from "./dictionary";
import { markProved, type Proved } from "./findings";
import type { Form, Label, Subform } from "./form";
import { type OwnLabels, resolveTitle, withLabels } from "./labels";
import type { EntityType, Link, Schema } from "./schema";
import { isTemporal } from "./values";

/** The forms of one tenant. Everything that reads or writes gets its forms here, so a narrower catalogue hides them. */
export interface Catalog {
  /** The top-level forms. */
  names: readonly string[];
  /** Whether the company's people read and type a date month first. */
  monthFirst?: boolean;
  form(name: string): Form;
  /** A form's key, without the cost of making the form. */
  keyOf(name: string): string[];
  /** Takes the name with or without `_SUBFORM`. */
  subform(parent: Form, name: string): Form;
}

/** A place whose forms were found in the catalogue, and whose keys were checked. */
export interface ResolvedFormPath {
  parents: { form: Form; key: Key }[];
  form: Form;
}

function buildSubform(schema: Schema, link: Link, labels?: OwnLabels): Subform {
  const name = withoutSuffix(link.property);
  const type = schema.type(link.type);
  const title = resolveTitle(name, link.label ?? type?.label, labels);
  return { name, property: link.property, title, single: link.single, defined: type !== undefined };
}

function buildForm(
  schema: Schema,
  type: EntityType,
  heading: Pick<Form, "name" | "property" | "title" | "single">,
  labels?: OwnLabels,
): Form {
  return {
    ...heading,
    type: type.name,
    key: heading.single ? [] : type.key,
    fields: withLabels(heading.name, type.columns, labels),
    subforms: type.links.map((link) => buildSubform(schema, link, labels)),
  };
}

export function getTitle(schema: Schema, form: string, labels?: OwnLabels): Label {
  return resolveTitle(form, schema.type(schema.sets.get(form) ?? "")?.label, labels);
}

/** The hint is for an agent, and names tools. A person gets the reason. */
function noSuchForm(name: string, candidates: readonly Named[], message: string, advice: string): Failure {
  const near = nearNames(name, candidates);
  const reason = localize("problems.reasons.noForm", {
    name: isolated(name.slice(0, 100)),
    count: near.length,
    near: localized((language) =>
      near.map((one) => isolated(one.label ? `${one.label[language]} (${one.name})` : one.name)).join(", "),
    ),
  });
  return new Failure("unknown_form", message, `${didYouMean(name, near)}${advice}`, reason);
}

export function unknownForm(name: string, names: readonly string[]): Failure {
  return noSuchForm(
    name,
    names.map((candidate) => ({ name: candidate, label: formTitle(candidate) })),
    `There is no top-level form ${name}.`,
    "Names are case-sensitive; find_forms searches titles. For a subform, give its parents.",
  );
}

function unknownSubform(parent: Form, name: string): Failure {
  return noSuchForm(
    withoutSuffix(name),
    parent.subforms.map((link) => ({ name: link.name, label: link.title })),
    `${parent.name} has no subform ${name}.`,
    "describe_form lists its subforms.",
  );
}

/** What is known of a company that its schema does not tell. */
export interface CompanyTraits {
  monthFirst?: boolean;
  /** Top-level forms, and subforms as FORM/SUBFORM, that hold only the simulator's filler. */
  fillerForms?: readonly string[];
  proved?: Proved;
}

/** What a profile changes in how forms are shown. */
export interface CatalogOptions {
  /** Replaces the usual default columns of the forms that it names. */
  columns?: Record<string, string[]>;
  labels?: OwnLabels;
}

export function createCatalog(
  schema: Schema,
  { columns = {}, labels }: CatalogOptions = {},
  { monthFirst, fillerForms = [], proved = {} }: CompanyTraits = {},
): Catalog {
  const names = [...schema.sets.keys()];
  const built = new Map<string, Form>();
  function remembered(id: string, build: () => Form, parent?: Form): Form {
    const known = built.get(id);
    if (known) return known;
    const form = build();
    form.defaultColumns = columns[form.name] ?? defaultColumns(form.name);
    if (monthFirst) for (const field of form.fields.filter(isTemporal)) field.monthFirst = true;
    const isFiller = parent
      ? parent.filler || fillerForms.some((path) => `/${path}`.endsWith(`/${parent.name}/${form.name}`))
      : fillerForms.includes(form.name);
    if (isFiller) form.filler = true;
    markProved(form, parent, proved);
    built.set(id, form);
    return form;
  }

  return {
    names,
    monthFirst,
    keyOf: (name) => schema.type(schema.sets.get(name) ?? "")?.key ?? [],
    form: (name) =>
      remembered(name, () => {
        const type = schema.type(schema.sets.get(name) ?? "");
        if (!type) throw unknownForm(name, names);
        return buildForm(
          schema,
          type,
          { name, property: name, title: getTitle(schema, name, labels), single: false },
          labels,
        );
      }),
    subform(parent, wanted) {
      const subform = parent.subforms.find((candidate) => candidate.name === withoutSuffix(wanted));
      if (!subform) throw unknownSubform(parent, wanted);
      const { name, property, title, single } = subform;
      return remembered(
        `${parent.type}/${property}`,
        () => {
          const link = schema.type(parent.type)?.links.find((candidate) => candidate.property === property);
          const type = link && schema.type(link.type);
          if (type) return buildForm(schema, type, { name, property, title, single }, labels);
          throw new Failure(
            "unsupported",
            localize("errors.undefinedSubform", { form: nameOrLabel(parent), subform: name }),
            "This subform cannot be read through the API.",
          );
        },
        parent,
      );
    },
  };
}
