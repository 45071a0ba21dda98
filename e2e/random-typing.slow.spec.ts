import { workAtRandom } from "./support/random-clerk";
import { startSlowTenant } from "./support/slow-tenant";
import { test } from "./support/test";

for (const { latencyMs, seeds, steps } of [
  { latencyMs: 0, seeds: [11, 12, 13], steps: 40 },
  { latencyMs: 300, seeds: [21, 22], steps: 40 },
  { latencyMs: 2000, seeds: [31], steps: 25 },
]) {
  test(`random keys, clicks and queries change only what was meant, at ${latencyMs} ms a call`, async ({ context }) => {
    const tenant = await startSlowTenant(latencyMs);
    try {
      for (const seed of seeds) {
        const page = await context.newPage();
        await workAtRandom(page, tenant, seed, steps);
        await page.close();
      }
    } finally {
      await tenant.stop();
    }
  });
}
