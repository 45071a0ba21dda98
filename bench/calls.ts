import { agentOn, httpTransport } from "@/e2e/support/agent";
import { type BenchContext, rawRead } from "./context";
import { type Measurement, sideBySide, timed } from "./measurement";

export async function callFigures(bench: BenchContext): Promise<Measurement[]> {
  const root = await bench.standIn("orders", 2500);
  const bare = await agentOn(httpTransport(await bench.standIn("mcp")));
  const agent = await agentOn(httpTransport((await bench.appOn(root)).origin, "reader"));
  const ORDNAME = (await rawRead(root, "ORDERS?$top=1")).value[0]?.ORDNAME;

  const ours = timed(() => agent.call("get_record", { form: "ORDERS", key: { ORDNAME } }));
  const theirs = timed(async () => {
    await bare.call("nothing", {});
    await rawRead(root, `ORDERS('${ORDNAME}')`);
  });
  const beside = "An empty tool on a bare SDK server, plus the raw request";
  return [
    {
      work: "`get_record` through `/api/mcp`",
      unit: "ms",
      atMost: 2,
      beside,
      ...(await sideBySide(1000, ours, theirs)),
    },
  ];
}
