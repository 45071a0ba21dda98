import type { Document, Line } from "./books";
import { isoDate } from "./days";
import { HEADER_KEPT, HEADER_SHOWN, LINE_KEPT, LINE_SHOWN, partyHeader } from "./document-cells";
import { DOCUMENT_KINDS } from "./document-kinds";
import { type Cells, defineForm, type FormSpec, flag } from "./form";
import { type DocumentRules, headerRules, partyColumn } from "./header-rules";
import { lineRules } from "./line-rules";

type Columns<T extends Line | Document> = Pick<FormSpec<T>, "name" | "key" | "columns" | "kept" | "shown" | "subforms">;

interface DocumentForm extends Columns<Document>, DocumentRules {
  lines?: Columns<Line>;
}

/** A form of documents, with the columns and rules that all documents share beneath its own. */
export function documentForm(form: DocumentForm): FormSpec {
  const { name, key, columns, kind, header, basis, lines, subforms = [] } = form;
  const { id } = DOCUMENT_KINDS[kind];
  const kept: Cells<Document> = {
    ...HEADER_KEPT,
    [id === "PORD" ? "ORD" : id]: (document) => document.id,
    [header.number]: ({ number }) => number,
    [header.day]: ({ day }) => isoDate(day),
    [header.status]: ({ status }) => status,
    [partyColumn(kind)]: ({ party }) => party?.code,
    ...(header.closed && { [header.closed]: ({ isClosed }) => flag(isClosed) }),
    ...(header.from && { [header.from]: ({ from }) => from?.code }),
    ...(header.to && { [header.to]: ({ to }) => to?.code }),
    ...form.kept,
  };
  const shown: Cells<Document> = {
    ...HEADER_SHOWN,
    ...(header.dueDay && { [header.dueDay]: ({ dueDay }) => isoDate(dueDay) }),
    ...(basis && { [basis.column]: (document) => document.basis?.number }),
    ...form.shown,
  };
  const linesForm =
    lines &&
    defineForm<Line, Document>({
      ...lines,
      list: (_, document) => document.lines,
      isLive: true,
      kept: { ...LINE_KEPT, ...lines.kept },
      shown: { ...LINE_SHOWN, ...lines.shown },
      rules: lineRules(lines.name, basis),
    });
  return defineForm<Document>({
    name,
    key,
    columns,
    list: ({ documents }) => documents[kind],
    isLive: true,
    kept,
    shown,
    details: partyHeader,
    subforms: linesForm ? [linesForm, ...subforms] : subforms,
    rules: headerRules(form),
  });
}
