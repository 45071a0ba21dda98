import { expect, test } from "vitest";
import { createAccess } from "@/lib/core/auth/access";
import { route } from "@/lib/features/route";
import { findPolicy } from "@/lib/server/policy";
import { authorize } from "./middleware/authorize";

const ORIGIN = "http://127.0.0.1:3000";

const answer = (policy) => route(policy).handler(() => ({}));
const routes = {
  rows: { get: answer({ access: "viewer" }) },
  calls: { get: answer({ access: "viewer" }) },
  health: { get: answer({ access: "anyone" }) },
  tokens: { post: answer() },
  undeclared: { get: answer() },
};

function ask(open, method, path, headers = {}) {
  const access = createAccess({ origin: ORIGIN, open, startPage: "/forms/ORDERS", secret: "s3cret" });
  const url = new URL(path, ORIGIN);
  return authorize(access, findPolicy({ routes, pages: [] }, method, url.pathname), url, {
    host: "127.0.0.1:3000",
    ...headers,
  });
}

test.each(["/forms/ORDERS", "/api/rows", "/api/mcp", "/api/health"])(
  "%s refuses another host name or origin",
  (path) => {
    expect(ask(true, "GET", path, { host: "rebound.example:3000" })).toMatchObject({ reason: "host" });
    for (const origin of ["https://other.example", "http://127.0.0.1:4000", "null"]) {
      expect(ask(true, "GET", path, { origin })).toMatchObject({ reason: "origin" });
    }
    expect(ask(true, "GET", path, { host: "localhost:3000", origin: "http://localhost:3000" }).outcome).toBe("pass");
  },
);

test("on a first try anyone may look, and only the operator may act", () => {
  expect(ask(true, "GET", "/api/rows").outcome).toBe("pass");
  expect(ask(true, "POST", "/api/tokens")).toMatchObject({ reason: "operator_only" });
});

test.each(["/api/undeclared", "/api/nowhere", "/api/constructor"])("%s is the operator's alone", (path) => {
  expect(ask(true, "GET", path)).toMatchObject({ reason: "operator_only" });
});

test("otherwise the screens need the link, which leaves the address bar", () => {
  expect(ask(false, "GET", "/forms/ORDERS")).toMatchObject({ reason: "sign_in" });
  expect(ask(false, "GET", "/?key=wrong")).toMatchObject({ reason: "sign_in" });
  const { cookie, location } = ask(false, "GET", "/?key=s3cret&lang=en");
  expect(location).toBe("/forms/ORDERS?lang=en");
  expect(ask(false, "POST", "/api/tokens", { cookie: cookie.split(";")[0] }).outcome).toBe("pass");
});

test.each([true, false])("an agent's token opens no route of the screens (open: %s)", (open) => {
  for (const method of ["GET", "POST"]) {
    expect(ask(open, method, "/api/calls", { authorization: "Bearer agent-token" }).outcome).toBe("refused");
  }
});
