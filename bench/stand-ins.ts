import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { findBusiness } from "@/lib/simulator/business/find";
import { readBusiness } from "@/lib/simulator/business/read";
import { resizeBusiness } from "@/lib/simulator/business/resize";
import { now } from "@/lib/simulator/server/model/clock";
import type { Company } from "@/lib/simulator/server/model/company";
import { startSimulator } from "@/lib/simulator/server/server";
import { createCompany } from "@/lib/simulator/simulated-company";
import { entity, smallCompany } from "@/testing/small-company";

// The servers that the benchmark measures against. Each runs in a process of its own: `stand-ins.js KIND SIZES...`.

async function bareMcp(): Promise<string> {
  const server = createServer(async (request, response) => {
    const mcp = new McpServer({ name: "bare", version: "1" });
    mcp.registerTool("nothing", {}, () => ({ content: [{ type: "text", text: "{}" }] }));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on("close", () => mcp.close());
    await mcp.connect(transport);
    await transport.handleRequest(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function table(rows = 0, columns = 0): Company {
  const names = Array.from({ length: columns - 1 }, (_, index) => `FIELD${index}`);
  const type = entity("SHEET", ["LINE"], {
    LINE: "integer",
    ...Object.fromEntries(names.map((name) => [name, "text"])),
  });
  const row = (LINE: number): Record<string, string | number> => ({
    LINE,
    ...Object.fromEntries(names.map((name) => [name, `ערך ${LINE % 97}`])),
  });
  return smallCompany([type], { SHEET: Array.from({ length: rows }, (_, index) => ({ values: row(index + 1) })) });
}

async function simulator(company: Company): Promise<string> {
  // The client sends $expand only where doctor has proved it, so this changes no other figure.
  return (await startSimulator({ company, quirks: { filterWithExpandCut: false } })).root;
}

/** The default business, with about this many orders. */
function tools(orders: number): Company {
  const business = readBusiness(findBusiness().file);
  return createCompany({ business, today: "2026-05-01", size: orders / (2.85 * business.sales.orders_per_year) });
}

/** The same with lines, parts and customers in the large tenant's proportions, up to today. */
function tenant(orders: number): Company {
  const business = resizeBusiness(readBusiness(findBusiness().file), orders);
  return createCompany({ business, today: now("israel").slice(0, 10) });
}

const [kind, ...sizes] = process.argv.slice(2);
const [first, second] = sizes.map(Number);
const KINDS: Record<string, (size: number, other?: number) => Company> = { table, orders: tools, tenant };
const company = (): Company => (KINDS[kind ?? ""] ?? tools)(first ?? 0, second);
console.log(`Ready at ${await (kind === "mcp" ? bareMcp() : simulator(company()))}`);
