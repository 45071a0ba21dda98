import { agentOn, httpTransport } from "@/e2e/support/agent";
import { type BenchContext, rawRead } from "./context";
import { type Measurement, sideBySide, timed } from "./measurement";

export async function callFigures(stage: BenchContext): Promise<Measurement[]> {
  const root = await stage.standIn("orders", 2500);
  const bare = await agentOn(httpTransport(await stage.standIn("mcp")));
  const agent = await agentOn(httpTransport((await stage.appOn(root)).origin, "reader"));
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
