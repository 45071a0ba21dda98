import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startShowroom } from "@/testing/showroom";
import { tinyCompany } from "@/testing/tiny-company";

function paste(command, login) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, POWERSHELL_TELEMETRY_OPTOUT: "1", ...login };
  const encoded = Buffer.from(command, "utf16le").toString("base64");
  return promisify(execFile)("pwsh", ["-NoProfile", "-NonInteractive", "-EncodedCommand", encoded], { env });
}

test("PowerShell sends the very same request, and nothing while a variable is not set", async ({ skip }) => {
  skip(spawnSync("pwsh", ["-Version"]).status !== 0, "PowerShell (pwsh) is not installed.");
  const { services, simulator } = await startShowroom({ company: tinyCompany() });
  const { erp, traffic } = services;
  await services.catalog.get();
  const latest = () => traffic.commands(traffic.list()[0].id).powerShell;
  await expect(paste(latest(), { PRIORITY_USER: LOGIN.user })).rejects.toThrow("PRIORITY_PASSWORD first");
  expect(simulator.requests).toHaveLength(1);

  for (const request of [
    { method: "GET", path: "PARTS?$select=PARTNAME&$filter=PARTDES%20ne%20'O''Neil%20%231%20%5Ba%5D'" },
    { method: "POST", path: "PARTS", body: { PARTDES: 'it\'s ‘$HOME’ `x` \\ "צינור" $(1)', PARTNAME: "N1" } },
  ]) {
    const { text } = await erp.raw(request, { signal: new AbortController().signal, urgent: true });
    const sent = simulator.requests.length;
    // The second row of that name is refused, which PowerShell reports as an error.
    const { stdout } = await paste(latest(), { PRIORITY_USER: LOGIN.user, PRIORITY_PASSWORD: LOGIN.password }).catch(
      (error) => error,
    );
    expect(simulator.requests.slice(sent)).toEqual([simulator.requests[sent - 1]]);
    if (request.method === "GET") expect(stdout.trim()).toBe(text);
  }
});
