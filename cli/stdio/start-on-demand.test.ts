import { EventEmitter } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { whenIdle } from "./start-on-demand";

test("an app is idle only some time after its last open stream has closed", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [server, browser, client] = [new EventEmitter(), new EventEmitter(), new EventEmitter()];
  const stop = vi.fn();
  whenIdle(server, 10_000).then(stop);
  for (const stream of [browser, client]) server.emit("request", {}, stream);

  client.emit("close");
  await vi.advanceTimersByTimeAsync(3_600_000);
  browser.emit("close");
  await vi.advanceTimersByTimeAsync(5000);
  expect(stop).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(5000);
  expect(stop).toHaveBeenCalled();
});
