import { agentOn, httpTransport } from "@/e2e/support/agent";
import { createCatalog } from "@/lib/core/catalog/catalog";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import { createErp } from "@/lib/core/odata/erp";
import { downloadMetadata } from "@/lib/core/odata/metadata";
import { aggregate } from "@/lib/core/records/aggregate";
import { createCursorStore } from "@/lib/core/records/cursors";
import { createRowCap } from "@/lib/core/records/row-cap";
import { LOGIN } from "@/lib/simulator/server/gate";
import { type BenchContext, rawRead } from "./context";
import { type Measurement, sideBySide, timed } from "./measurement";

const TOTAL = { form: "ORDERS", parents: [], measures: [{ fn: "sum" as const, field: "TOTPRICE" }] };

async function rawScan(root: string): Promise<void> {
  let last: string | undefined = "";
  while (last !== undefined) {
    const path: string = `ORDERS?$filter=ORDNAME%20gt%20'${last}'&$select=ORDNAME,TOTPRICE,CODE&$orderby=ORDNAME`;
    last = (await rawRead(root, path)).value.at(-1)?.ORDNAME;
  }
}

/** The most that a total holds on to, over what was held before it, with garbage collected after each page. */
async function heldByTotal(root: string): Promise<number> {
  const erp = createErp({ tenant: { root, ...LOGIN } });
  const catalog = createCatalog(parseSchema(await downloadMetadata(erp, () => undefined)));
  function live(): number {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed / 2 ** 20;
  }
  const before = live();
  let most = before;
  const requestOptions = { signal: new AbortController().signal, urgent: false };
  const onProgress = (): void => {
    most = Math.max(most, live());
  };
  await aggregate(
    { erp, catalog, requestOptions, cursors: createCursorStore()("bench"), rowCap: createRowCap(), onProgress },
    TOTAL,
  );
  return most - before;
}

export async function scanFigures(bench: BenchContext): Promise<Measurement[]> {
  const [small, large] = [await bench.standIn("orders", 10_000), await bench.standIn("orders", 100_000)];
  const simulator = await sideBySide(
    7,
    timed(() => rawScan(large)),
    timed(() => rawScan(small)),
  );
  const agent = await agentOn(httpTransport((await bench.appOn(large)).origin, "reader"));
  const total = await sideBySide(
    21,
    timed(() => agent.call("aggregate_records", TOTAL)),
    timed(() => rawScan(large)),
  );
  return [
    {
      work: "A total over 100,000 rows",
      unit: "ms",
      atMost: 1.2,
      beside: "Fetching and parsing the same pages",
      ...total,
    },
    { work: "The simulator: a scan of 100,000 orders", unit: "ms", atMost: 12, beside: "Of 10,000", ...simulator },
  ];
}

export async function scanMemoryFigures(bench: BenchContext): Promise<Measurement[]> {
  const [small, large] = [await bench.standIn("orders", 20_000), await bench.standIn("orders", 200_000)];
  const held = await sideBySide(
    3,
    () => heldByTotal(large),
    () => heldByTotal(small),
  );
  return [{ work: "Memory held by a total over 200,000 rows", unit: "MB", atMost: 2, beside: "Over 20,000", ...held }];
}
