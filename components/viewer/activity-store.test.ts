import { expect, test } from "vitest";
import { createActivityStore, receiveCall, receiveNewest, receiveOlder } from "./activity-store";
import { markRows } from "./touches";

const ORDERS = { parents: [], form: "ORDERS" };
const call = (id, revision, touches = []) => ({ id, revision, run: 1, touches });
const page = (calls, revision, hasOlder = false) => ({ calls, entries: [], runs: [], revision, run: 1, hasOlder });
const listed = (store) => store.getState().calls.map(({ id, revision }) => `${id}@${revision}`);

test("keeps the newest copy of each call, in the order in which the calls started", () => {
  const store = createActivityStore();
  for (const copy of [call(2, 2), call(1, 3), call(1, 1), call(2, 2)]) receiveCall(store, copy);
  expect(listed(store)).toEqual(["1@3", "2@2"]);
});

test("a page that crossed a newer event does not undo it", () => {
  const store = createActivityStore();
  store.setState({ stream: "live" });
  receiveCall(store, call(1, 2));
  receiveNewest(store, page([call(1, 1)], 1));
  expect(listed(store)).toEqual(["1@2"]);
});

test("a change to a call older than the list leaves no gap in it", () => {
  const store = createActivityStore();
  receiveNewest(store, page([call(3, 3)], 3, true));
  receiveCall(store, call(1, 4));
  expect(listed(store)).toEqual(["3@3"]);
  receiveOlder(store, page([call(1, 4), call(2, 2)], 4));
  expect(listed(store)).toEqual(["1@4", "2@2", "3@3"]);
});

test("a long list lets its oldest calls go, and can fetch them again", () => {
  const store = createActivityStore();
  store.setState({ entries: [1, 2, 3].map((id) => ({ id, revision: 0, after: id })) });
  for (let id = 1; id <= 302; id++) receiveCall(store, call(id, id));
  expect(store.getState()).toMatchObject({ hasOlder: true, entries: [{ id: 3 }] });
  expect([listed(store).length, listed(store)[0]]).toEqual([300, "3@3"]);
  receiveOlder(store, page([call(1, 1), call(2, 2)], 302));
  receiveCall(store, call(302, 303));
  expect(listed(store)).toHaveLength(302);
});

test("reading a row back does not hide that it was written", () => {
  const touch = (mark, fields) => [{ ...ORDERS, mark, fields, rows: [{ key: { ORDNAME: "SO1" } }] }];
  const calls = [call(1, 1, touch("written", ["DETAILS"])), call(2, 2, touch("read", ["DETAILS", "CDES"]))];
  const { mark, cells } = markRows(calls, ORDERS).get("SO1");
  expect({ mark, ...Object.fromEntries(cells) }).toEqual({ mark: "written", DETAILS: "written", CDES: "read" });
});
