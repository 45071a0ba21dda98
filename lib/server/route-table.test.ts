import { expect, test } from "vitest";
import { SHARED_PASSWORD, startPilotServer } from "@/testing/pilot-server";

// The routes come from the router, and who may call them from here. One that is not listed must be closed to people.
const ANYONE = ["GET health"];
const ANY_PERSON = [
  ...["status", "events", "calls", "call", "forms", "form", "mail-locks", "requests"].map((name) => `GET ${name}`),
  ...["GET journal", "GET journal/export", "GET journal/runs", "GET writes", "GET inbox"],
  ...["GET account", "POST account/connections", "DELETE account/connections"],
];
const APPROVER = ["POST requests", "POST writes/approve", "POST writes/decline", "POST inbox/decide"];
const ADMINISTRATOR = [
  ...["GET copy", "POST copy", "DELETE copy"],
  ...["GET people", "POST people", "POST people/change", "POST people/invite", "POST people/disable"],
  ...["DELETE people/connections", "GET permissions", "GET usage"],
];
const NOT_FOR_VIEWERS = /^(POST|DELETE) |^GET (people|account|bundle|usage|clients)/;

test.each([false, true])("every route admits only its callers (--mcp-only: %s)", async (mcpOnly) => {
  const { client, services, browser, operator, addPerson, oauth } = await startPilotServer({
    flags: { mcpOnly },
    guardsOnly: true,
  });
  const routes = Object.entries(client.routes).flatMap(([address, methods]) =>
    Object.entries(methods).map(([method, { "~orpc": declared }]) => ({
      name: `${method.toUpperCase()} ${address}`,
      ...declared.meta,
    })),
  );
  const served = routes.filter((route) => route.mcpOnly || !mcpOnly).map(({ name }) => name);
  expect(served.length).toBeGreaterThan(30);

  const withHeaders = (headers, own = browser()) => ({ send: (path, init) => own.send(path, { ...init, headers }) });
  const bearer = (token: string) => withHeaders({ authorization: `Bearer ${token}` });
  const [viewer, byPassword] = [browser(), browser()];
  services.access.shareView(true);
  await viewer.send(services.access.viewLink());
  await byPassword.submit("/login", { password: SHARED_PASSWORD });
  const both = { can: { approve: true, administer: true } };
  const [chief, disabled] = [addPerson("Chief", "automation", both), addPerson("Gone", "automation", both)];
  services.people.setDisabled(disabled.id, true);
  const person = [...ANYONE, ...ANY_PERSON];
  const watched = routes.filter(
    ({ name, access }) => [access].flat().includes("viewer") && !NOT_FOR_VIEWERS.test(name),
  );

  const table = {
    "a stranger": [browser(), ANYONE],
    "an agent with a token": [bearer(services.tokens.make("Agent", "automation").secret), ANYONE],
    "an administrator's agent with a token": [bearer(services.tokens.makeFor(chief).secret), ANYONE],
    "an administrator's agent by OAuth": [bearer((await oauth.grant(chief)).access_token), ANYONE],
    "a disabled administrator": [disabled, ANYONE],
    "another site, in the operator's browser": [withHeaders({ origin: "https://other.test" }, operator), []],
    "a viewer": [viewer, [...ANYONE, ...watched.map(({ name }) => name)]],
    "a person": [addPerson("Rep", "automation"), person],
    "an approver": [addPerson("Manager", "reader", { can: { approve: true } }), [...person, ...APPROVER]],
    "an administrator": [addPerson("Admin", "reader", { can: { administer: true } }), [...person, ...ADMINISTRATOR]],
    "the operator, by the link": [operator, served],
    "the operator, by the password": [byPassword, served],
    "the operator's command": [bearer("operator"), served],
  };
  for (const [kind, [caller, allowed]] of Object.entries(table)) {
    const admitted = [];
    for (const { name } of routes) {
      const [method, address] = name.split(" ");
      const response = await caller.send(`/api/${address}`, { method });
      await response.arrayBuffer();
      if (response.ok) admitted.push(name);
    }
    expect.soft(admitted, kind).toEqual(served.filter((name) => allowed.includes(name)));
  }
});

test("a wrong method is told from a wrong address", async () => {
  const { operator } = await startPilotServer();
  const wrongMethod = await operator.send("/api/status", { method: "PUT" });
  expect([wrongMethod.status, wrongMethod.headers.get("allow")]).toEqual([405, "HEAD, GET"]);
  expect((await wrongMethod.json()).error.hint).toBe("This address takes HEAD, GET.");
  expect((await operator.send("/api/statuses")).status).toBe(404);
});
