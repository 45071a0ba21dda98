import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { operatorApi } from "@/cli/app/join";
import { startServer } from "@/e2e/support/command";
import { createAnalysis } from "@/lib/core/analysis/analysis";
import { loadDefinitions } from "@/lib/core/analysis/definitions";
import { planQuery } from "@/lib/core/analysis/plan";
import { askReport, type ReportRequest } from "@/lib/core/analysis/questions";
import { type Catalog, createCatalog } from "@/lib/core/catalog/catalog";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import type { CopyState } from "@/lib/core/copy/state";
import { createErp, type Erp } from "@/lib/core/odata/erp";
import type { Exchange } from "@/lib/core/odata/exchange";
import { downloadMetadata } from "@/lib/core/odata/metadata";
import { createCursorStore } from "@/lib/core/records/cursors";
import { createRowCap } from "@/lib/core/records/row-cap";
import { LOGIN } from "@/lib/simulator/server/gate";
import { now } from "@/lib/simulator/server/model/clock";
import { type BenchContext, rawSend } from "./context";
import { type Measurement, sideBySide, timedAtRest } from "./measurement";

const PROFILE = { datasets: {}, reports: {}, timezone: "Asia/Jerusalem" };
const SIGNS: Record<string, string> = { eq: "=", ge: ">=", le: "<=" };
const today = (): string => now("israel").slice(0, 10);

async function connect(root: string): Promise<{ erp: Erp; catalog: Catalog }> {
  const erp = createErp({ tenant: { root, ...LOGIN } });
  return { erp, catalog: createCatalog(parseSchema(await downloadMetadata(erp, () => undefined))) };
}

/** A report's SQL, and its datasets', over a copy's files in a DuckDB that stays open and has no limits. */
export async function openBareReport(root: string, folder: string, request: ReportRequest) {
  const state: CopyState = JSON.parse(readFileSync(join(folder, "state.json"), "utf8"));
  const definitions = loadDefinitions(PROFILE);
  const reach = { catalog: (await connect(root)).catalog, isClosed: () => false };
  const { sql, params, tables } = askReport({ definitions }, request, today());
  const plan = await planQuery({ ...reach, definitions, isProved: async () => true }, tables(reach));
  const stored = Object.assign({}, ...Object.values(state.groups).map(({ snapshot }) => snapshot?.tables));
  const connection = await (await DuckDBInstance.create(":memory:")).connect();
  for (const { name, plan: read } of plan.reads) {
    const { form, fields, where = [] } = read.table;
    const holds = ["true", ...where.map(({ field, op, value }) => `${field} ${SIGNS[op]} '${value}'`)].join(" AND ");
    await connection.run(
      `CREATE VIEW ${name} AS SELECT ${fields} FROM '${join(folder, stored[form].file)}' WHERE ${holds}`,
    );
  }
  for (const { name, select } of plan.datasets) await connection.run(`CREATE VIEW "${name}" AS ${select}`);
  const used = Object.fromEntries(Object.entries(params ?? {}).filter(([name]) => sql.includes(`$${name}`)));
  return {
    lines: Number((await connection.runAndReadAll(`SELECT count(*) FROM ${plan.reads[0]?.name}`)).value(0, 0)),
    run: async () => (await connection.runAndReadAll(sql, used)).getRowObjectsJson(),
  };
}

/** What a report sends, once it knows the tenant's row cap. */
async function listRequests(root: string, request: ReportRequest): Promise<Parameters<typeof rawSend>[1][]> {
  const { erp, catalog } = await connect(root);
  const sent: Exchange[] = [];
  const analysis = createAnalysis({ profile: PROFILE, availability: { of: () => "unknown" }, today });
  const requestOptions = {
    signal: new AbortController().signal,
    urgent: true,
    onExchange: (one: Exchange) => sent.push(one),
  };
  const cursors = createCursorStore()("bench");
  const context = { erp, catalog, requestOptions, cursors, rowCap: createRowCap() };
  await analysis.runReport(context, request);
  analysis.dropTables();
  sent.length = 0;
  await analysis.runReport(context, request);
  analysis.close();
  return sent.map(({ method, path, body }) => ({ method, path, body: body && JSON.parse(body) }));
}

export async function agingFigures(bench: BenchContext): Promise<Measurement[]> {
  const { link: root, stop } = await startServer(["simulator"]);
  try {
    const app = await bench.appOn(root);
    const api = operatorApi({ origin: app.origin, secret: new URL(app.link()).searchParams.get("key") ?? "" });
    const requests = await listRequests(root, { name: "aging" });
    const times = await sideBySide(
      15,
      timedAtRest(() => api.report.get({ name: "aging", fresh: true })),
      timedAtRest(async () => {
        for (const request of requests) await rawSend(root, request);
      }),
    );
    const beside = `Fetching and parsing the same ${requests.length} pages`;
    return [{ work: "`aging` on the demo company, with no row in memory", unit: "ms", beside, atMost: 2, ...times }];
  } finally {
    await stop();
  }
}
