import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchDir } from "@/testing/scratch";
import { claimState, findInstance } from "./instance";

async function claim(folder: string) {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return claimState(folder, `http://127.0.0.1:${server.address().port}`);
}

test("of several that start together one owns the folder, and the next may once it has left", async () => {
  const folder = scratchDir();
  const tries = await Promise.allSettled([claim(folder), claim(folder), claim(folder)]);
  const [owner, ...others] = tries.flatMap(({ value }) => value ?? []);
  expect(others).toEqual([]);
  for (const { reason } of tries.filter(({ reason }) => reason)) expect(reason.message).toContain(owner.origin);
  expect(await findInstance(folder)).toEqual({ origin: owner.origin, secret: owner.secret });
  owner.release();
  const next = await claim(folder);
  next.release();
  expect(next.secret).toBe(owner.secret);
});

test.each(['{"pid":12', "\0\0\0", "null", '{"pid":1,"origin":"x"}'])(
  "the claim %j of an app that is gone is named and removed",
  async (content) => {
    const folder = scratchDir();
    const warn = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    mkdirSync(join(folder, "running"));
    for (const name of ["running/12.json", "operator-secret"]) writeFileSync(join(folder, name), content);
    expect(await findInstance(folder)).toBeUndefined();
    const { secret, release } = await claim(folder);
    release();
    expect(secret).not.toBe(content);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("12.json"));
    expect(readdirSync(join(folder, "running"))).toEqual([]);
  },
);

test("a running app keeps its folder though its claim is damaged, and the file is named", async () => {
  const folder = scratchDir();
  const owner = await claim(folder);
  const file = join(folder, "running", `${process.pid}.json`);
  writeFileSync(file, "");
  await expect(claim(folder)).rejects.toMatchObject({ kind: "conflict", message: expect.stringContaining(file) });
  owner.release();
});
