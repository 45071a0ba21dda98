import { mkdirSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { openClient } from "@/lib/server/client";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startSimulator } from "@/lib/simulator/server/server";
import { scratchDir } from "@/testing/scratch";
import { tinyCompany } from "@/testing/tiny-company";
import { resolveSettings } from "./settings";

test("Try again sends the login that .env holds now, and nothing where that is in doubt", async () => {
  const simulator = await startSimulator({ company: tinyCompany() });
  const [home, dataDir] = [process.cwd(), scratchDir()];
  const saveEnv = (password, url = simulator.root) =>
    writeFileSync(".env", `PRIORITY_URL=${url}\r\nPRIORITY_USER=${LOGIN.user}\r\nPRIORITY_PASSWORD=${password}\r\n`);
  process.chdir(dataDir);
  onTestFinished(() => process.chdir(home));
  saveEnv("mistyped");
  const settings = resolveSettings({ dataDir });
  mkdirSync(settings.stateDir);
  const client = await openClient(settings, { origin: "http://127.0.0.1", secret: "operator" });
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await client.close();
    await simulator.close();
  });
  const { erp, catalog } = client.services;
  const retry = async () =>
    (await client.serveApi(new Request("http://127.0.0.1/api/erp/retry", { method: "POST", body: "{}" }))).text();
  await catalog.refresh();
  expect(erp.status().loginRefused).toBe(true);

  saveEnv(LOGIN.password, `${simulator.root}2`);
  expect(await retry()).toContain("another tenant");
  saveEnv('"unclosed');
  expect(await retry()).toContain("unclosed quote");
  saveEnv("");
  await retry();
  await catalog.refresh();
  expect(catalog.status().problem.localizedMessage).toEqual({
    en: "No login is set for this tenant.",
    he: expect.stringContaining("פרטי הכניסה בקובץ"),
  });
  saveEnv(LOGIN.password);
  vi.stubEnv("PRIORITY_PASSWORD", "mistyped");
  expect(await retry()).toContain("PRIORITY_PASSWORD is also set in the environment");
  await catalog.refresh();
  expect(catalog.status().problem).toMatchObject({ kind: "auth_failed", message: expect.stringContaining("also set") });

  vi.unstubAllEnvs();
  await retry();
  await catalog.refresh();
  expect([erp.status().loginRefused, catalog.status().problem]).toEqual([false, undefined]);
});
