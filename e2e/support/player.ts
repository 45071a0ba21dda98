import { expect } from "@playwright/test";
import { operate } from "./api";
import type { App } from "./app";

/** Plays a scenario as a clicker does, approving what waits. Yields the player's state after each step. */
export async function* stepThrough(app: App, scenario: string) {
  let { show } = await operate(app, "POST /api/player", { action: "start", scenario, language: "he", paused: true });
  for (;;) {
    const before = show;
    if (show.status === "waiting") {
      const { pending } = await operate(app, "GET /api/writes");
      await operate(app, "POST /api/writes/approve", { id: pending[0].id });
    } else await operate(app, "POST /api/player", { action: "step" });
    await expect(async () => {
      ({ show } = await operate(app, "GET /api/player"));
      expect([show.stepsDone, show.status]).not.toEqual([before.stepsDone, before.status]);
      expect(show.status).not.toBe("playing");
    }).toPass({ intervals: [50] });
    expect(show.problem).toBeUndefined();
    if (show.status === "passed") return;
    yield show;
  }
}
