import { workAtRandom } from "./support/random-clerk";
import { startSlowTenant } from "./support/slow-tenant";
import { test } from "./support/test";

test.describe.configure({ mode: "parallel" });

for (const { latencyMs, seeds, steps } of [
  { latencyMs: 0, seeds: [11, 12, 13], steps: 40 },
  { latencyMs: 300, seeds: [21, 22], steps: 40 },
  { latencyMs: 2000, seeds: [31], steps: 25 },
]) {
  for (const seed of seeds) {
    test(`random keys, clicks and queries change only what was meant, at ${latencyMs} ms a call (seed ${seed})`, async ({
      page,
    }) => {
      const tenant = await startSlowTenant(latencyMs);
      await workAtRandom(page, tenant, seed, steps).finally(tenant.stop);
    });
  }
}
