import type { AnalysisResult, ResultColumn, RowsLink } from "./result";

/** A row of a result by its position, or all the rows that were read for it. */
export type Figure = number | "read";

export interface RowsBehind {
  /** One for each form that holds some. */
  links: RowsLink[];
  /** Set where they are the rows of this column alone. */
  part?: ResultColumn;
}

/** The rows behind a figure or, with `part`, behind one of its columns that has rows of its own. */
export function findRowsBehind(result: AnalysisResult, figure: Figure, part?: ResultColumn): RowsBehind | undefined {
  const whole = (figure === "read" ? result.read : result.links[figure]) ?? [];
  const links = whole.flatMap((link) => {
    if (!part || link.columns?.includes(part.name)) return link;
    const more = result.narrowing?.[part.name]?.[link.form];
    return more ? { ...link, where: [...link.where, ...more] } : [];
  });
  if (new Set(links.map(({ form }) => form)).size === links.length)
    return links.length > 0 ? { links, part } : undefined;
  // As with this year's sales beside last year's: the first column stands for the row.
  const first = result.columns.find(({ name }) => links.some(({ columns }) => columns?.includes(name)));
  return first && !part ? findRowsBehind(result, figure, first) : undefined;
}
