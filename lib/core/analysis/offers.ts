import type { Localized } from "@/lib/core/text/language";
import { wordSearch } from "@/lib/core/text/word-search";
import { bindDataset, findMissing, listNarrowingColumns, type ReadableData } from "./dataset";
import type { Dataset, Definitions, Param, Report } from "./definitions";
import { listParams, readDefaults } from "./params";
import type { Chart, ResultColumn } from "./result";

interface Offer {
  name: string;
  title: Localized;
  counts: Localized;
  columns: (ResultColumn & { note?: string })[];
}

export interface DatasetOffer extends Offer {
  narrowedBy: string[];
}

export interface ReportOffer extends Offer {
  /** `default` is today's value. */
  params: (Omit<Param, "default"> & { name: string; default?: string })[];
  chart?: Chart;
}

/** The datasets and reports that a caller can use, as far as is known without asking Priority. */
export interface Offers {
  datasets: DatasetOffer[];
  reports: ReportOffer[];
}

export function listColumns({ columns }: Dataset | Report): Offer["columns"] {
  return Object.entries(columns).map(([name, { label, type, note }]) => ({ name, label, type, note }));
}

export function listAvailableColumns(reach: ReadableData, dataset: Dataset): string[] {
  const usable = bindDataset(reach, dataset, { fields: [] }).filter(({ missing }) => missing.length === 0);
  return Object.keys(dataset.columns).filter((column) => usable.some(({ available }) => available.includes(column)));
}

function canRun(reach: ReadableData, { datasets }: Definitions, { tables }: Report): boolean {
  return Object.values(tables).every((table) => {
    const dataset = datasets.get(table.form);
    if (!dataset) return !findMissing(reach, table);
    return bindDataset(reach, dataset, table).some(({ missing }) => missing.length === 0);
  });
}

export function listOffers(reach: ReadableData, definitions: Definitions, today: string): Offers {
  const datasets = [...definitions.datasets].flatMap(([name, dataset]): DatasetOffer[] => {
    const available = listAvailableColumns(reach, dataset);
    const columns = listColumns(dataset).filter((column) => available.includes(column.name));
    const { title, counts } = dataset;
    return columns.length > 0 ? [{ name, title, counts, columns, narrowedBy: listNarrowingColumns(dataset) }] : [];
  });
  const reports = [...definitions.reports].flatMap(([name, report]): ReportOffer[] => {
    if (!canRun(reach, definitions, report)) return [];
    const defaults = readDefaults(report, {}, today);
    const params = listParams(report).map(([name, param]) => ({
      ...param,
      name,
      default: defaults[name] ?? undefined,
    }));
    return [
      { name, title: report.title, counts: report.counts, columns: listColumns(report), params, chart: report.chart },
    ];
  });
  return { datasets, reports };
}

/** The offers whose title or keywords have a word of the query, the best first. */
export function searchOffers({ datasets, reports }: Offers, definitions: Definitions, query: string): Offers {
  function search<T extends Offer>(offers: T[], defined: ReadonlyMap<string, Dataset | Report>): T[] {
    const texts = offers.map(({ name, title }) => {
      const { keywords } = defined.get(name) ?? {};
      return [title.he, title.en, keywords?.he, keywords?.en].join(" ");
    });
    return wordSearch(texts)(query, "OR").flatMap(({ index }) => offers[index] ?? []);
  }
  return { datasets: search(datasets, definitions.datasets), reports: search(reports, definitions.reports) };
}

/** The datasets whose rows come from this form, and the reports on them. */
export function filterOffersByForm({ datasets, reports }: Offers, definitions: Definitions, form: string): Offers {
  const holding = datasets.filter(({ name }) => {
    const { sources = [], tables } = definitions.datasets.get(name) ?? {};
    const all = [tables, ...sources.map((source) => source.tables)].flatMap((some = {}) => Object.values(some));
    return all.some((table) => table.form === form && table.narrowed_by);
  });
  const names = [form, ...holding.map(({ name }) => name)];
  const onThem = reports.filter(({ name }) => {
    const [main] = Object.values(definitions.reports.get(name)?.tables ?? {});
    return main && names.includes(main.form);
  });
  return { datasets: holding, reports: onThem };
}
