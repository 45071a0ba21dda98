import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import type { FormController } from "@/components/form/state/use-form-controller";
import type { Row } from "@/lib/core/catalog/address";
import { listedFields } from "@/lib/core/catalog/content";
import type { Page, RowsQuery } from "@/lib/core/records/query";
import { MAX_LIMIT } from "@/lib/core/records/query-schema";
import { report, useDownload } from "./downloads";
import { useSaveWorkbook } from "./use-save-workbook";

/** Excel's last row, less the headings and a page. */
const MOST_ROWS = 1_048_000;

async function readAll(query: RowsQuery): Promise<{ rows: Row[]; complete: boolean; error?: Error }> {
  const stopper = new AbortController();
  const rows: Row[] = [];
  let page: Page | undefined;
  try {
    do {
      report(query, { state: "reading", rows: rows.length, stop: () => stopper.abort() });
      page = await api.rows.get({ ...query, cursor: page?.next_cursor }, { signal: stopper.signal });
      rows.push(...page.rows);
    } while (page.next_cursor && rows.length < MOST_ROWS);
    return { rows, complete: page.complete };
  } catch (error) {
    return { rows, complete: false, error: stopper.signal.aborted ? undefined : (error as Error) };
  }
}

/** Saves every row of the form's query, in the columns that it shows. Missing while there is nothing to export. */
export function useExport(controller: FormController): (() => void) | undefined {
  const t = useTranslations("download.file");
  const language = useLocale();
  const saveWorkbook = useSaveWorkbook();
  const { form, formPath, viewState, where, anyOf, recent, order, columns, loaded } = controller;
  const busy = useDownload(formPath)?.state === "reading";
  if (!saveWorkbook || busy || form.single || loaded.rows.length === 0) return undefined;

  const run = async (): Promise<void> => {
    const listed = listedFields(form);
    const fields = columns.shown
      .map(({ field }) => field)
      .filter(({ name }) => (listed?.includes(name) ?? true) && !loaded.lastPage?.withheld?.includes(name));
    const query = {
      ...formPath,
      where,
      any_of: anyOf,
      order_by: order,
      fields: fields.map(({ name }) => name),
      limit: MAX_LIMIT,
    };
    const { rows, complete, error } = await readAll(query);
    if (rows.length === 0 && !complete) return report(formPath, error && { state: "failed", error });

    const title = form.title[language];
    const getLabel = (name: string): string =>
      form.fields.find((field) => field.name === name)?.label[language] ?? name;
    const facts: [string, string][] = [
      [t("rows"), t(complete ? "all" : "some", { rows: rows.length })],
      ...(viewState.linked ? [[t("behind"), viewState.linked.title] satisfies [string, string]] : []),
      ...(recent
        ? [
            [t("condition", { field: getLabel(recent.condition.field) }), `>=${recent.condition.value}`] satisfies [
              string,
              string,
            ],
          ]
        : []),
      ...formPath.parents.map(({ key }): [string, string] => [t("under"), Object.values(key).join(" ")]),
      ...Object.entries(viewState.example).map(([name, typed]): [string, string] => [
        t("condition", { field: getLabel(name) }),
        typed,
      ]),
    ];
    const warning = complete ? undefined : t("warning", { rows: rows.length });
    await saveWorkbook({ title, fields, rows, warning, facts, isPartial: !complete });
    report(formPath, complete ? { state: "saved", rows: rows.length } : { state: "partial", rows: rows.length, error });
  };
  return () => run().catch((error) => report(formPath, { state: "failed", error }));
}
