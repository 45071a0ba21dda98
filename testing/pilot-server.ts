import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { openClient } from "@/lib/server/client";
import { guardRequests } from "@/lib/server/middleware/guard-requests";
import { resolveSettings } from "@/lib/server/settings/settings";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startSimulator } from "@/lib/simulator/server/server";
import { profileFile } from "./profile";
import { scratchDir } from "./scratch";
import { createSdkClient } from "./sdk-client";
import { smallDemo } from "./writing";

export const SHARED_PASSWORD = "the shared password";
export const PASSWORD = "סיסמה ארוכה 7&=";
/** Never visited: tests read the redirect to it. */
export const CALLBACK = "http://127.0.0.1/callback";
const VERIFIER = "a-code-verifier-that-is-long-enough-for-the-rule";

/** Keeps cookies, and follows no redirect. */
function createBrowser(origin: string) {
  const jar = new Map();
  async function send(path: string, init: RequestInit = {}) {
    const cookie = [...jar].map((pair) => pair.join("=")).join("; ");
    const url = new URL(path, origin);
    const response = await fetch(url, { redirect: "manual", ...init, headers: { cookie, ...init.headers } });
    for (const set of response.headers.getSetCookie()) jar.set(...set.split(";")[0].split("="));
    return response;
  }
  const request = (route: string, input = {}) => {
    const [method, path] = route.split(" ");
    const json = JSON.stringify(input);
    return method === "GET" ? send(`${path}?input=${encodeURIComponent(json)}`) : send(path, { method, body: json });
  };
  return {
    send,
    request,
    jar,
    submit: (path: string, form = {}) => send(path, { method: "POST", body: new URLSearchParams(form) }),
    /** The JSON of a route such as `GET /api/status`. */
    api: async (route: string, input?: object) => (await request(route, input)).json(),
  };
}

/** A client behind the real middleware, without Next: a page answers 204, and so does every route if `guardsOnly`. */
export async function startPilotServer({ profile = {}, flags = {}, guardsOnly = false } = {}) {
  const simulator = await startSimulator({ company: smallDemo() });
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const forms = ["CUSTOMERS", "ORDERS", "LOGPART"];
  const settings = resolveSettings(
    {
      profile: profileFile(JSON.stringify({ version: 1, tenant: simulator.root, forms, ...profile })),
      dataDir: scratchDir(),
      allowWrites: true,
      ...flags,
    },
    { PRIORITY_USER: LOGIN.user, PRIORITY_PASSWORD: LOGIN.password, SHOWROOM_PASSWORD: SHARED_PASSWORD },
  );
  mkdirSync(settings.stateDir, { recursive: true });
  const client = await openClient({ ...settings, callsPerMinute: undefined }, { origin, secret: "operator" });
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await client.close();
    await simulator.close();
  });
  const serve = toNodeHandler({
    async fetch(request) {
      const [, api, name, token] = new URL(request.url).pathname.split("/");
      if (guardsOnly || api !== "api") return new Response(null, { status: 204 });
      return name === "mcp" ? client.serveMcp(request, token) : client.serveApi(request);
    },
  });
  server.on("request", guardRequests(client, serve, false));
  const { services } = client;
  await services.catalog.get();
  const browser = () => createBrowser(origin);
  const operator = browser();
  await operator.send("/?key=operator");

  /** A person who is signed in, and has no password yet. */
  function addPerson(name: string, role: string, more = {}) {
    const person = services.people.add({ name, role, ...more });
    const own = browser();
    own.jar.set(...services.sessions.start(person, false).split(";")[0].split("="));
    return { ...own, ...person };
  }

  const post = async (path: string, form: object) => {
    const response = await browser().submit(path, form);
    return { status: response.status, ...JSON.parse((await response.text()) || "{}") };
  };
  const register = async (metadata = {}) => {
    const body = JSON.stringify({
      client_name: "Test program",
      redirect_uris: [CALLBACK],
      token_endpoint_auth_method: "none",
      ...metadata,
    });
    const headers = { "content-type": "application/json" };
    return (await browser().send("/oauth/register", { method: "POST", headers, body })).json();
  };
  function authorize(own, client_id: string, more = {}) {
    const code_challenge = createHash("sha256").update(VERIFIER).digest("base64url");
    const query = { client_id, response_type: "code", redirect_uri: CALLBACK, state: "kept" };
    const all = Object.entries({ ...query, code_challenge, code_challenge_method: "S256", ...more });
    return own.send(`/oauth/authorize?${new URLSearchParams(all.filter(([, value]) => value !== undefined))}`);
  }
  /** What the program is sent back with. */
  async function consent(person, client_id: string, answer = "allow", more = {}) {
    const page = (await authorize(person, client_id, more)).headers.get("location");
    const resume = (await person.submit(page, { person: person.id, answer })).headers.get("location");
    return Object.fromEntries(new URL((await person.send(resume)).headers.get("location")).searchParams);
  }
  const exchange = (client_id: string, code: string, more = {}) =>
    post("/oauth/token", {
      grant_type: "authorization_code",
      ...{ client_id, code, redirect_uri: CALLBACK, code_verifier: VERIFIER, ...more },
    });
  async function grant(person) {
    const { client_id } = await register();
    return { client_id, ...(await exchange(client_id, (await consent(person, client_id)).code)) };
  }

  const ping = (token?: string, path = "/api/mcp") =>
    browser().send(path, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }),
    });
  /** Calls tools, and gives any answer's JSON. */
  async function agentWith(token: string) {
    const agent = createSdkClient();
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    await agent.connect(new StreamableHTTPClientTransport(new URL("/api/mcp", origin), { requestInit }));
    return async (name: string, args: object) =>
      JSON.parse((await agent.callTool({ name, arguments: args })).content[0].text);
  }

  return {
    ...{ origin, client, services, browser, operator, addPerson, ping, agentWith },
    agentOf: (person) => agentWith(services.tokens.makeFor(person).secret),
    oauth: { post, register, authorize, consent, exchange, grant },
  };
}
