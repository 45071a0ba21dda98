import { writeFileSync } from "node:fs";
import { MODEL_KEY, startModelServer } from "@/testing/model-server";
import { asOperator, operate, send } from "../support/api";
import type { App } from "../support/app";
import { SIMULATOR_LOGIN } from "../support/command";
import { expect, test } from "../support/test";
import { listFields, lostFacts, onReleasedData, readReleased } from "./released";
import { REQUESTS } from "./requests";

const PASSWORD = "the operator's password";

async function ask(...request: Parameters<typeof send>) {
  const response = await send(...request);
  const type = response.headers.get("content-type")?.split(";")[0];
  if (type === "application/json") return { status: response.status, type, body: await response.json() };
  await (type === "text/event-stream" ? response.body.cancel() : response.arrayBuffer());
  return { status: response.status, type };
}

const cookieFrom = ({ headers }: Response) => ({ cookie: headers.getSetCookie()[0].split(";")[0] });

async function signIn(app: App) {
  const { viewLink } = await operate(app, "POST /api/view-link", { on: true });
  const form = { method: "POST", body: new URLSearchParams({ password: PASSWORD }), redirect: "manual" } as const;
  return {
    operator: cookieFrom(await fetch(`${app.origin}/login`, form)),
    others: {
      "a stranger": {},
      "an agent": { authorization: `Bearer ${readReleased("data.json").tokens.automation}` },
      "a viewer": cookieFrom(await fetch(viewLink, { redirect: "manual" })),
    },
  };
}

test(
  "the released routes take their input, give their fields, and are open to the same callers",
  { tag: "@slow" },
  async ({ startApp, startErp }, info) => {
    test.slow();
    const model = await startModelServer(() => ({ text: "Hello." }));
    const app = await startApp(onReleasedData({ SHOWROOM_PASSWORD: PASSWORD, ...model.env("anthropic") }));
    const profile = info.outputPath("client.yaml");
    writeFileSync(profile, JSON.stringify({ version: 1, tenant: (await startErp()).root, forms: ["ORDERS"] }));
    const handedOver = await startApp({ args: ["--mcp-only", "--profile", profile], env: SIMULATOR_LOGIN });
    const { operator, others } = await signIn(app);

    const answers = {};
    const facts = {};
    for (const { route, input: given, until } of REQUESTS) {
      const input = typeof given === "function" ? given(answers) : given;
      if (until) await expect.poll(() => operate(app, route, input), route).toMatchObject(until);
      facts[route] = [];
      for (const [caller, headers] of Object.entries(others)) {
        const { status } = await ask(app, route, input, headers);
        facts[route].push(`${status < 300 ? "answers" : "refuses"} ${caller}`);
      }
      const there = await ask(handedOver, route, input, asOperator(handedOver));
      const served = there.status !== 404 || /not_found|unknown_form/.test(there.body?.error.kind);
      facts[route].push(`${served ? "is" : "is not"} served with --mcp-only`);

      const { status, type, body } = await ask(app, route, input, operator);
      answers[route] = body;
      facts[route].push(`answers the operator with ${status} ${type}`, ...listFields(body ?? null));
      // No film is ready, as none is waited for.
      if (route !== "GET /api/video/file") expect.soft(status, `${route}: ${JSON.stringify(body?.error)}`).toBe(200);
    }
    for (const [route, input] of [
      ["GET /api/call", { id: "one" }],
      ["GET /api/call", { id: 1_000_000 }],
      ["GET /api/form", { form: "ORDRS" }],
    ]) {
      const { status, body } = await ask(app, route, input, operator);
      facts[`${route} ${JSON.stringify(input)}`] = [`fails with ${status} ${body.error?.kind}`, ...listFields(body)];
    }
    model.close();
    expect(model.requests[0]).toMatchObject({ path: "/v1/messages", headers: { "x-api-key": MODEL_KEY } });
    expect(lostFacts("routes.json", facts)).toEqual([]);
  },
);
