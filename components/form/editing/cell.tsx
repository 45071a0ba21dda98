import { CircleAlert, Pencil, Plus } from "lucide-react";
import { type MouseEvent, type ReactNode, useRef } from "react";
import { useTranslations } from "use-intl";
import { AttachmentLink } from "@/components/form/files/attachment-link";
import { Chooser } from "@/components/form/lookup/chooser";
import { takesTyping } from "@/components/form/state/edit-commands";
import type { Edit } from "@/components/form/state/edits";
import type { FormController } from "@/components/form/state/use-form-controller";
import { newRowId } from "@/components/form/state/use-new-rows";
import { Spinner } from "@/components/ui/loading";
import { FieldValue } from "@/components/viewer/values/field-value";
import type { Address, Row } from "@/lib/core/catalog/address";
import { FILE_FIELD, holdsFiles } from "@/lib/core/catalog/content";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Field, Form } from "@/lib/core/catalog/form";
import { getDirection } from "@/lib/core/display/value";
import { readTyped } from "@/lib/core/entry/typed-row";
import styles from "./cell.module.css";
import { FieldEditor } from "./field-editor";
import { toggleFlag } from "./use-typing";

interface Props {
  form: Form;
  field: Field;
  row?: Row;
  address?: Address;
  edit?: Edit;
  /** The name of a code that was just typed. */
  filled?: string;
}

/** A field's stored value, or what was typed over it. */
export function CellValue({ form, field, row, address, edit, filled }: Props): ReactNode {
  if (address && field.name === FILE_FIELD && holdsFiles(form)) return <AttachmentLink address={address} />;
  const typed = edit?.typed[field.name];
  if (typed === undefined)
    return <FieldValue field={field} value={filled ?? (newRowId(row) ? null : row?.[field.name])} />;
  const reading = readTyped(field, typed);
  return (
    <span className={styles.typed} data-invalid={"fault" in reading || undefined}>
      {"fault" in reading ? <bdi dir={getDirection(typed)}>{typed}</bdi> : <FieldValue field={field} {...reading} />}
    </span>
  );
}

/** A field of the cursor's row that a click starts to edit: any field of a record, and in a list the cursor's own. */
export function EditableCell({ controller, field }: { controller: FormController; field: Field }): ReactNode {
  const { form, cursor, editing } = controller;
  const isOpen = editing.isEditorOpen && field === controller.field && !editing.obstacleTo(field);
  const beforeClick = useRef<string>(undefined);
  const edit = ({ detail }: MouseEvent): void => {
    if (detail > 1) return;
    beforeClick.current = editing.textOf(field);
    if (isFlag(field)) toggleFlag(controller, field);
    else editing.type(field, editing.textOf(field), "open");
  };
  // A click cannot know that it starts a double one, so the second press takes its tick back.
  const takeBack = ({ detail }: MouseEvent): void => {
    if (detail === 2 && isFlag(field) && beforeClick.current !== undefined) editing.type(field, beforeClick.current);
    beforeClick.current = undefined;
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: typing does the same */}
      <span
        className={styles.value}
        onMouseDownCapture={takeBack}
        onClick={editing.obstacleTo(field) || !takesTyping(controller) ? undefined : edit}
      >
        <CellValue
          form={form}
          field={field}
          row={cursor.row}
          address={cursor.address}
          edit={editing.current}
          filled={editing.codes.names[field.name]}
        />
      </span>
      {isOpen && <FieldEditor controller={controller} field={field} />}
      <Chooser controller={controller} field={field} />
    </>
  );
}

/** In the gutter of a row that is new or changed. */
export function EditMark({ edit }: { edit?: Edit }): ReactNode {
  const t = useTranslations("editing.state");
  const state = edit?.saving ? "saving" : edit?.refusal ? "refused" : edit?.key ? "changed" : "new";
  const Icon = { saving: Spinner, refused: CircleAlert, changed: Pencil, new: Plus }[state];
  return (
    <span role="img" aria-label={t(state)} title={t(state)} className={styles.mark} data-state={state}>
      <Icon />
    </span>
  );
}
