import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { locate, readKey } from "@/lib/core/catalog/locate";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import { collectionPath, rowPath } from "@/lib/core/odata/paths";
import type { ProposedWrite } from "@/lib/core/policy/rules/proposed-write";
import { localize } from "@/lib/core/text/localize";
import type { Given, Intent } from "./intent";
import { isTextForm } from "./special-forms";
import { checkValues, type Sent } from "./values";
import type { WriteRequest } from "./write";

/** Finds an intent's forms and keys in the catalogue. Its values stay as they were given. */
export function locateWrite(catalog: Catalog, intent: Intent): ProposedWrite {
  const formPath = locate(catalog, intent);
  const children = Object.entries(intent.subforms ?? {}).map(([name, rows]) => ({
    form: catalog.subform(formPath.form, name),
    rows: rows.map((values) => ({ values })),
  }));
  const row = { formPath, values: intent.values, children: children.filter(({ rows }) => rows.length > 0) };
  // A single-row subform always has its row, if only a blank one, so writing it can replace something.
  if (!intent.key && !formPath.form.single) return { ...row, action: "create" };
  return { ...row, action: "update", key: readKey(formPath.form, intent.key ?? {}) };
}

function checkLine(form: Form, values: Given, index: number, timezone: string): Sent {
  try {
    return checkValues(form, values, timezone);
  } catch (error) {
    if (!isFailure(error)) throw error;
    throw new Failure(
      error.kind,
      localize("errors.inLine", { number: index + 1, form: nameOrLabel(form), cause: localizeProblemMessage(error) }),
      error.hint,
    );
  }
}

function checkChildren({ children = [] }: ProposedWrite, timezone: string): ProposedWrite["children"] {
  return children.map(({ form, rows }, index) => {
    if (children.findIndex((other) => other.form.name === form.name) < index)
      throw new Failure(
        "invalid_input",
        localize("errors.subformTwice", { form: nameOrLabel(form) }),
        "Give all its rows in one list.",
      );
    if (form.single && rows.length > 1)
      throw new Failure(
        "invalid_input",
        localize("errors.singleRow", { form: nameOrLabel(form) }),
        "Give a list of one.",
      );
    return { form, rows: rows.map(({ values }, line) => ({ values: checkLine(form, values, line, timezone) })) };
  });
}

/** The write with its values checked, as they are sent. */
export function checkWrite(write: ProposedWrite, intent: Intent, timezone: string): ProposedWrite {
  const { form } = write.formPath;
  const values = checkValues(form, write.values, timezone);
  if (isTextForm(form)) values.APPEND ??= !intent.key;
  if (write.action === "update") {
    const { key } = write;
    const changed = form.key.find((name) => name in values && String(values[name] ?? "") !== String(key[name] ?? ""));
    if (changed) {
      throw new Failure(
        "unsupported",
        localize("errors.keyChanged", { field: changed, form: nameOrLabel(form) }),
        "Leave it out. A person can change it in Priority.",
      );
    }
  }
  return { ...write, values, children: checkChildren(write, timezone) };
}

export function buildRequest(write: ProposedWrite, intent: Intent): WriteRequest {
  const children = (write.children ?? []).map(({ form, rows }) => {
    const values = rows.map((row) => row.values);
    return [form.property, form.single ? values[0] : values];
  });
  return {
    method: intent.key ? "PATCH" : "POST",
    path: write.action === "update" ? rowPath(write.formPath, write.key) : collectionPath(write.formPath),
    body: { ...write.values, ...Object.fromEntries(children) },
  };
}
