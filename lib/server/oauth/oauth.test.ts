import { expect, onTestFinished, test, vi } from "vitest";
import { openGrants } from "@/lib/core/auth/grants";
import { CALLBACK, startPilotServer } from "@/testing/pilot-server";

const refreshing = ({ client_id, refresh_token }) => ({ grant_type: "refresh_token", client_id, refresh_token });

test("a 401 leads to the metadata, which names this server whatever a caller claims", async () => {
  const { origin, ping, browser } = await startPilotServer();
  const challenge = (await ping()).headers.get("www-authenticate");
  const address = `${origin}/.well-known/oauth-protected-resource/api/mcp`;
  expect(challenge).toBe(`Bearer resource_metadata="${address}", scope="mcp"`);
  expect((await ping("wrong")).headers.get("www-authenticate")).toContain('error="invalid_token"');
  const get = (path: string) => browser().send(path, { headers: { "x-forwarded-host": "made-up.test" } });
  expect(await (await get(address)).json()).toMatchObject({
    resource: `${origin}/api/mcp`,
    authorization_servers: [origin],
  });
  expect(await (await get("/.well-known/oauth-authorization-server")).json()).toMatchObject({
    issuer: origin,
    token_endpoint: `${origin}/oauth/token`,
    registration_endpoint: `${origin}/oauth/register`,
    revocation_endpoint: `${origin}/oauth/revoke`,
    code_challenge_methods_supported: ["S256"],
    grant_types_supported: ["authorization_code", "refresh_token"],
    client_id_metadata_document_supported: true,
  });
  for (const path of [
    "/.well-known",
    "/.well-known/anything-else",
    "/.well-known/oauth-authorization-server/api/mcp",
    "/.well-known/oauth-protected-resource/api/mcp/TOKEN",
    "/api/mcp/.well-known/openid-configuration",
    "/api/mcp/TOKEN/.well-known/openid-configuration",
  ]) {
    const response = await get(path);
    expect([response.status, await response.text()], path).toEqual([404, ""]);
  }
});

test("a code needs a person's consent, PKCE, a registered address and this resource, and works once", async () => {
  const { origin, oauth, addPerson, browser, ping, operator } = await startPilotServer();
  const [dana, rami] = [addPerson("דנה", "sales"), addPerson("Rami", "reader", { language: "en" })];
  const { client_id } = await oauth.register({ client_name: "<b>Helper</b>", scope: "its own" });
  const sentTo = async (more: object, who = dana) =>
    (await oauth.authorize(who, client_id, more)).headers.get("location");

  expect(await sentTo({ code_challenge: undefined, code_challenge_method: undefined })).toContain("=invalid_request");
  expect(await sentTo({ code_challenge_method: "plain" })).toContain("=invalid_request");
  expect(await sentTo({ resource: "https://other.test/api/mcp" })).toContain("=invalid_target");
  expect(await sentTo({ redirect_uri: "https://other.test/callback" })).toBeNull();
  expect(
    (await oauth.register({ redirect_uris: ["http://other.test/"], application_type: "web" })).error,
  ).toBeDefined();
  for (const nobody of [browser(), operator])
    expect((await nobody.send(await sentTo({}, nobody))).headers.get("location")).toMatch(/^\/login\?next=/);

  const page = await sentTo({ redirect_uri: CALLBACK.replace("/callback", ":4567/callback") });
  const hebrew = await (await dana.send(page)).text();
  expect(hebrew).toMatch(/lang="he".*&#60;b&#62;Helper.*הזמנות לקוח.*אחרי אישור של אדם.*127\.0\.0\.1:4567/s);
  expect((await rami.submit(page, { person: rami.id, answer: "allow" })).status).toBe(400);
  expect(await (await rami.send(await sentTo({}, rami))).text()).toContain("it can change nothing");
  expect(await oauth.consent(dana, client_id, "deny")).toMatchObject({ error: "access_denied", state: "kept" });

  const { code, ...rest } = await oauth.consent(dana, client_id, "allow", { resource: `${origin}/api/mcp/` });
  expect(rest).toEqual({ state: "kept", iss: origin });
  expect(await oauth.exchange(client_id, code, { code_verifier: "x".repeat(50) })).toMatchObject({ status: 400 });
  const { access_token } = await oauth.exchange(client_id, code);
  expect((await ping(access_token)).status).toBe(200);
  expect((await ping(undefined, `/api/mcp/${access_token}`)).status).toBe(401);
  expect(await oauth.exchange(client_id, code)).toMatchObject({ error: "invalid_grant" });
  expect((await ping(access_token)).status).toBe(401);
  // Consent is asked each time, of whoever is signed in.
  expect(await sentTo({})).toMatch(/^\/oauth\/consent\//);
});

test("tokens are stored as hashes, expire, rotate, can be revoked, and are good for this address alone", async () => {
  const { oauth, addPerson, ping, services } = await startPilotServer();
  const [dana, rami] = [addPerson("Dana", "reader"), addPerson("Rami", "reader")];
  const first = await oauth.grant(dana);
  const stored = JSON.stringify(services.database.all("SELECT * FROM oauth"));
  for (const token of [first.access_token, first.refresh_token]) expect(stored).not.toContain(token);
  expect((await ping(first.refresh_token)).status).toBe(401);
  expect(services.grants.findPerson(first.access_token)).toBe(dana.id);
  expect(
    openGrants(services.database, { origin: "https://moved.test" }).findPerson(first.access_token),
  ).toBeUndefined();

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 61 * 60_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  expect((await ping(first.access_token)).status).toBe(401);
  const second = await oauth.post("/oauth/token", refreshing(first));
  expect(second.refresh_token).not.toBe(first.refresh_token);
  expect((await ping(second.access_token)).status).toBe(200);
  expect(await oauth.post("/oauth/token", refreshing(first))).toMatchObject({ error: "invalid_grant" });
  expect((await ping(second.access_token)).status).toBe(401);

  const [byProgram, byPerson] = [await oauth.grant(dana), await oauth.grant(dana)];
  await oauth.post("/oauth/revoke", { client_id: byPerson.client_id, token: byProgram.refresh_token });
  expect((await ping(byProgram.access_token)).status).toBe(200);
  await oauth.post("/oauth/revoke", { client_id: byProgram.client_id, token: byProgram.refresh_token });
  expect((await ping(byProgram.access_token)).status).toBe(401);
  const { connections } = await dana.api("GET /api/account");
  expect(connections).toMatchObject([{ client: "Test program" }]);
  expect((await rami.request("DELETE /api/account/connections", { id: connections[0].id })).status).toBe(404);
  await dana.api("DELETE /api/account/connections", { id: connections[0].id });
  expect((await ping(byPerson.access_token)).status).toBe(401);
  expect(await oauth.post("/oauth/token", refreshing(byPerson))).toMatchObject({ error: "invalid_grant" });
});

test("a budget, the mail lock, a cursor and a waiting write outlast refreshing and connecting again", async () => {
  const tools = ["query_records", "update_record", "get_write", "send_email"];
  const { oauth, addPerson, agentWith } = await startPilotServer({
    profile: { roles: { clerk: { writes: "approve", tools, budgets: { calls: { per_day: 5 } } } } },
  });
  const dana = addPerson("Dana", "clerk");
  const first = await oauth.grant(dana);
  const query = { form: "CUSTOMERS", limit: 1 };
  const before = await agentWith(first.access_token);
  const { next_cursor: cursor } = await before("query_records", query);
  const change = { form: "CUSTOMERS", key: { CUSTNAME: "10023" }, values: { PHONE: "03-5550100" }, dry_run: false };
  const { write_id } = await before("update_record", change);

  const refreshed = await agentWith((await oauth.post("/oauth/token", refreshing(first))).access_token);
  expect((await refreshed("query_records", { ...query, cursor })).rows).toHaveLength(1);
  const again = await agentWith((await oauth.grant(dana)).access_token);
  expect(await again("update_record", change)).toMatchObject({ write_id, status: "pending_approval" });
  const mail = { to: "dana@example.com", subject: "Customers", body: "All of them" };
  expect((await again("send_email", mail)).error.kind).toBe("not_allowed");
  expect((await again("query_records", query)).error.kind).toBe("budget_exhausted");
});
