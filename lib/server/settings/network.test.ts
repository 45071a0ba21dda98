import { X509Certificate } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createErp } from "@/lib/core/odata/erp";
import { LOGIN } from "@/lib/simulator/server/gate";
import { startSimulator } from "@/lib/simulator/server/server";
import { INNER_HOST, startCompanyNetwork } from "@/testing/company-network";
import { scratchDir } from "@/testing/scratch";
import { tinyCompany } from "@/testing/tiny-company";
import { resolveTarget } from "./target";

async function company(options) {
  const simulator = await startSimulator({ company: tinyCompany() });
  onTestFinished(() => simulator.close());
  return startCompanyNetwork(simulator.root, options);
}

async function ask(url, env = {}) {
  const { tenant } = resolveTarget({ url }, { PRIORITY_USER: LOGIN.user, PRIORITY_PASSWORD: LOGIN.password, ...env });
  const erp = createErp({ tenant });
  onTestFinished(erp.close);
  const answer = await erp.raw({ method: "GET", path: "$metadata" }, { signal: new AbortController().signal });
  return answer.status;
}

const notSent = (words) => ({ delivery: "not_sent", message: expect.stringMatching(words) });

function saved(bytes) {
  const file = join(scratchDir(), "תעודה של החברה.cer");
  writeFileSync(file, bytes);
  return file;
}

test("a company's certificate is refused with its cure, and taken in each form in which Windows exports it", async () => {
  const { url, rootFile, serverFile } = await company();
  await expect(ask(url)).rejects.toMatchObject({
    ...notSent("does not trust.*PRIORITY_CA_FILE"),
    hint: expect.stringContaining("do not retry"),
  });
  const pem = readFileSync(rootFile, "utf8");
  for (const PRIORITY_CA_FILE of [
    `"${rootFile}"`,
    serverFile,
    saved(new X509Certificate(pem).raw),
    saved(Buffer.from(`\uFEFF${pem.replaceAll("\n", "\r\n")}`, "utf16le")),
  ])
    expect(await ask(url, { PRIORITY_CA_FILE })).toBe(200);
  await expect(ask(url, { PRIORITY_CA_FILE: saved("hello") })).rejects.toMatchObject(notSent("holds no certificate"));
  await expect(ask(url, { PRIORITY_CA_FILE: `${rootFile}x` })).rejects.toMatchObject(notSent("cannot be read"));
});

test("the system's store is trusted", async () => {
  const { url, rootFile } = await company();
  const other = await company();
  vi.stubEnv("SSL_CERT_FILE", rootFile);
  onTestFinished(vi.unstubAllEnvs);
  expect(await ask(url, { PRIORITY_CA_FILE: other.rootFile })).toBe(200);
});

test("a trusted certificate of another server is refused", async () => {
  const { url, rootFile } = await company({ names: "DNS:other.company.test" });
  await expect(ask(url, { PRIORITY_CA_FILE: rootFile })).rejects.toMatchObject(notSent("another name"));
});

test("HTTPS_PROXY carries requests, but not to this machine, and its faults are named without its password", async () => {
  const { url, innerUrl, rootFile, proxy, tunnels, closeProxy } = await company({ login: "dana:p@ss" });
  const through = (HTTPS_PROXY, to = innerUrl) => ask(to, { PRIORITY_CA_FILE: rootFile, HTTPS_PROXY });
  expect(await through(`http://dana:p%40ss@${proxy}`, url)).toBe(200);
  expect(tunnels).toEqual([]);
  expect(await through(`http://dana:p%40ss@${proxy}`)).toBe(200);
  expect(tunnels).toEqual([`${INNER_HOST}:443`]);

  await expect(through(proxy)).rejects.toMatchObject(notSent(`proxy ${proxy} asks for a login`));
  await expect(through("ftp://")).rejects.toMatchObject(notSent("HTTPS_PROXY is not an address"));
  closeProxy();
  await expect(through(`http://dana:secret@${proxy}`)).rejects.toMatchObject(
    notSent(`^The proxy ${proxy} cannot be reached`),
  );
});
