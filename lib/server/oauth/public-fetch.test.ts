import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { startPilotServer } from "@/testing/pilot-server";
import { fetchPublic, isPublicAddress } from "./public-fetch";

test("only addresses of the public internet count as public", () => {
  const special =
    "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.0.1 172.31.0.1 192.168.1.1 224.0.0.1 255.255.255.255 :: ::1 ::ffff:10.0.0.1 ::ffff:a00:1 64:ff9b::a00:1 2002:a00:1:: fd00::1 fe80::1 ff02::1 nonsense";
  expect(special.split(" ").filter(isPublicAddress)).toEqual([]);
  const open = ["11.0.0.1", "172.32.0.1", "223.255.255.1", "2400::1", "2a00::1"];
  expect(open.filter(isPublicAddress)).toEqual(open);
});

test("a client's document is not fetched from this machine, however its address is written", async () => {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { oauth, browser } = await startPilotServer();
  const resolver = vi
    .spyOn(dns, "lookup")
    .mockImplementation((_host, _options, done) => done(null, [{ address: "127.0.0.1", family: 4 }]));
  onTestFinished(() => {
    resolver.mockRestore();
    server.close();
  });

  for (const host of ["127.0.0.1", "2130706433", "[::ffff:127.0.0.1]", "localhost", "program.test"]) {
    const address = `https://${host}:${server.address().port}/client.json`;
    const error = await fetchPublic(address).catch((thrown) => thrown.cause ?? thrown);
    expect(error.message).toContain("not a public address");
    expect(await (await oauth.authorize(browser(), address)).text()).toContain("metadata document fetch failed");
  }
  expect(connections).toBe(0);
});
