import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished } from "vitest";
import { createAccess } from "@/lib/core/auth/access";
import { openServices, type ServiceOptions } from "@/lib/core/services";
import { openReplays } from "@/lib/features/replay/replays";
import { LOGIN } from "@/lib/simulator/server/gate";
import { type SimulatorOptions, startSimulator } from "@/lib/simulator/server/server";
import { createMcpRoute } from "@/mcp/http";
import { testConverters } from "./converters";
import { scratchDir } from "./scratch";
import { createSdkClient } from "./sdk-client";

const ORIGIN = "http://127.0.0.1";

/** The services and the MCP route in this process, on a real simulator over HTTP. All of it stops with the test. */
export async function startShowroom(simulatorOptions: SimulatorOptions, options: Partial<ServiceOptions> = {}) {
  const simulator = await startSimulator(simulatorOptions);
  const services = await openServices({
    stateDir: scratchDir(),
    tenant: { root: simulator.root, ...LOGIN },
    company: simulator.company.title,
    simulated: true,
    access: createAccess({ origin: ORIGIN, open: true, startPage: "/", secret: "operator" }),
    env: {},
    ...options,
  });
  let running = true;
  /** Frees the state folder, so that a test can start on it again. */
  function stop() {
    if (running) services.close();
    running = false;
  }
  onTestFinished(async () => {
    await simulator.close();
    stop();
  });
  const serveMcp = createMcpRoute(services);
  const url = new URL("/api/mcp", ORIGIN);
  const fetch = (address: string | URL, init?: RequestInit) =>
    serveMcp(new Request(address, { ...init, signal: init?.signal && AbortSignal.any([init.signal]) }), undefined);

  /** A real SDK client, which checks each result against the tool's output schema. */
  async function connect(token?: string) {
    const client = createSdkClient();
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    await client.connect(new StreamableHTTPClientTransport(url, { fetch, requestInit: { headers } }));
    await client.listTools();
    return {
      client,
      async call(name: string, args: object) {
        const result = await client.callTool({ name, arguments: args });
        expect(result.isError, result.content[0].text).toBeFalsy();
        return result.structuredContent;
      },
      async fail(name: string, args: object) {
        const result = await client.callTool({ name, arguments: args });
        expect(result.isError, result.content[0].text).toBe(true);
        expect(result.structuredContent).toBeUndefined();
        return JSON.parse(result.content[0].text).error;
      },
    };
  }

  /** The requests that the ERP gets while `work` runs. */
  async function requestsDuring(work: () => Promise<unknown>) {
    await services.catalog.get();
    simulator.requests.length = 0;
    await work();
    return [...simulator.requests];
  }

  return {
    simulator,
    services: Object.assign(services, { replays: openReplays(services) }),
    runtime: { ...services, serveMcp, converters: testConverters(services.activity) },
    url,
    fetch,
    connect,
    requestsDuring,
    stop,
  };
}
