import { expect, test, vi } from "vitest";
import { listTools } from "@/mcp/tools";
import { startShowroom } from "@/testing/showroom";
import { tinyCompany } from "@/testing/tiny-company";
import { connectAgent } from "./connect";

const identity = { role: "reader", holder: "Dana", client: "Player" };

test("an agent's calls are logged under its token, and errors come as problems", async () => {
  const { runtime } = await startShowroom({ company: tinyCompany() });
  const agent = await connectAgent(runtime, identity);
  expect(agent.tools.map(({ name }) => name)).toEqual(
    listTools(runtime.roles.get("reader")).map(({ listing }) => listing.name),
  );
  expect(await agent.call("count_records", { form: "ORDERS" })).toMatchObject({
    isError: false,
    result: { exact: true },
  });
  expect(await agent.call("count_records", { form: "ORDERZ" })).toMatchObject({
    isError: true,
    result: undefined,
    problem: { kind: "unknown_form" },
  });
  expect(runtime.clients.list()).toMatchObject([{ ...identity, calls: 2 }]);
});

test("its token is never listed, and ends with it", async () => {
  const { runtime, connect } = await startShowroom({ company: tinyCompany() });
  const made = vi.spyOn(runtime.tokens, "makeTemporary");
  const agent = await connectAgent(runtime, identity);
  expect(runtime.tokens.list()).toEqual([]);
  await agent.close();
  expect(runtime.clients.list()).toEqual([]);
  await expect(connect(made.mock.results[0].value.secret)).rejects.toThrow(/missing, wrong or revoked/);
});

test("a role that does not exist is refused by name", async () => {
  const { runtime } = await startShowroom({ company: tinyCompany() });
  await expect(connectAgent(runtime, { ...identity, role: "boss" })).rejects.toThrow("boss names no role.");
});
