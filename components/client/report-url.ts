export const REPORTS_PATH = "/reports";

const PARAM = "p.";

/** `/reports?name=margin&p.by=customer` */
export function reportUrl(name: string, params: Record<string, string> = {}): string {
  const given = Object.entries(params).map(([param, value]) => [PARAM + param, value]);
  return `${REPORTS_PATH}?${new URLSearchParams([["name", name], ...given])}`;
}

export function readReportParams(search: Iterable<[string, string]>): Record<string, string> {
  return Object.fromEntries(
    [...search].flatMap(([name, value]) => (name.startsWith(PARAM) ? [[name.slice(PARAM.length), value]] : [])),
  );
}

/** What an agent's call gave, as the log holds it. */
export function callResultUrl(id: number): string {
  return `${REPORTS_PATH}?call=${id}`;
}
