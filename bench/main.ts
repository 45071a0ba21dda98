import { cpus } from "node:os";
import { businessFigures } from "./business";
import { callFigures } from "./calls";
import { type BenchContext, createBenchContext } from "./context";
import { copyOrdersFigures, copySalesFigures } from "./copy";
import { formFigures } from "./forms";
import { gridFigures } from "./grid";
import { launchFigures, meetingFigures, memoryFigures } from "./launch";
import type { Measurement } from "./measurement";
import { panelFigures } from "./panel";
import { proxyFigures } from "./proxy";
import { agingFigures } from "./reports";
import { scanFigures, scanMemoryFigures } from "./scans";
import { schemaFigures } from "./schema";
import { crowdFigures, tenantFigures } from "./tenant";

const BENCHMARKS: Record<string, (bench: BenchContext) => Promise<Measurement[]>> = {
  schema: schemaFigures,
  calls: callFigures,
  proxy: proxyFigures,
  scans: scanFigures,
  "scan-memory": scanMemoryFigures,
  aging: agingFigures,
  "copy-sales": copySalesFigures,
  "copy-orders": copyOrdersFigures,
  tenant: tenantFigures,
  forms: formFigures,
  crowd: crowdFigures,
  panel: panelFigures,
  grid: gridFigures,
  launch: launchFigures,
  meeting: meetingFigures,
  business: businessFigures,
  memory: memoryFigures,
};

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function line({ work, unit, ours, beside, theirs, range, atMost }: Measurement): string {
  const result = theirs === undefined ? ours : ours / theirs;
  const shown = (value: number | undefined, suffix: string): string =>
    value === undefined ? "" : digits.format(value) + suffix;
  const target =
    shown(atMost, theirs === undefined ? ` ${unit}` : "x") + (result > (atMost ?? result) ? ", **missed**" : "");
  const ratio =
    theirs === undefined ? "" : shown(result, "x") + (range ? ` (${range.map(digits.format).join(" to ")})` : "");
  return `| ${[work, shown(ours, ` ${unit}`), beside ?? "", shown(theirs, ` ${unit}`), ratio, target].join(" | ")} |`;
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log("| Work | Ours | Beside | Theirs | Ratio | At most |\n|---|--:|---|--:|--:|--:|");
for (const name of chosen) {
  const bench = createBenchContext();
  try {
    const measure = BENCHMARKS[name];
    if (!measure) throw new Error(`The benchmarks are ${Object.keys(BENCHMARKS).join(", ")}.`);
    for (const figure of await measure(bench)) console.log(line(figure));
  } catch (error) {
    console.error(`${name} was not measured: ${(error as Error).message}`);
    process.exitCode = 1;
  } finally {
    await bench.clear();
  }
}
