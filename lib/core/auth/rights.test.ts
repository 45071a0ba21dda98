import { expect, test, vi } from "vitest";
import { CUSTOMER, startWriting } from "@/testing/writing";
import { createAccess } from "./access";
import { tokenCode } from "./connection";

test("stopping or replacing a view link ends its holders' right, and not the operator's", () => {
  const access = createAccess({ origin: "http://127.0.0.1", open: false, startPage: "/", secret: "operator" });
  for (const on of [false, true]) {
    access.shareView(true);
    const viewer = access.signIn({ key: new URL(access.viewLink()).searchParams.get("key") }, false);
    const operator = access.signIn({ key: "operator" }, false);
    const ended = [];
    access.onRightEnded({ cookie: viewer }, () => ended.push("viewer"));
    access.onRightEnded({ cookie: viewer }, () => ended.push("a viewer who has left"))();
    access.onRightEnded({ cookie: `${viewer}; ${operator}` }, () => ended.push("operator"));
    access.shareView(on);
    expect(ended).toEqual(["viewer"]);
  }
});

test("revoking a token ends its running call with no data, and its client is no longer connected", async () => {
  const { services, connect } = await startWriting();
  const [lost, kept] = [1, 2].map(() => services.tokens.make("Dana", "reader"));
  const [agent, other] = [await connect(lost.secret), await connect(kept.secret)];
  await services.catalog.get();
  const read = services.erp.read;
  const queryContext = vi.spyOn(services.erp, "read").mockImplementationOnce(async (request, requestOptions) => {
    const rows = await read(request, requestOptions);
    services.tokens.revoke(lost.id);
    return rows;
  });

  expect(await agent.fail("get_record", CUSTOMER)).toMatchObject({
    kind: "not_allowed",
    message: expect.stringContaining("revoked"),
  });
  expect(queryContext.mock.calls[0][1].signal.aborted).toBe(true);
  expect((await other.call("get_record", CUSTOMER)).record.CUSTNAME).toBe("10023");
  expect(services.clients.list().filter(({ holder }) => holder === "Dana")).toMatchObject([{ tokenId: kept.id }]);
  expect([lost, kept].map(({ secret }) => secret.split("-")[0])).toEqual([tokenCode(lost.id), tokenCode(kept.id)]);
});
