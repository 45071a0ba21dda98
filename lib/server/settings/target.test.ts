import { mkdirSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratchDir } from "@/testing/scratch";
import { resolveTarget } from "./target";

const ROOT = "https://erp.example/odata/Priority/tabula.ini/acme";
const CONFIGURED = {
  PRIORITY_URL: ROOT,
  PRIORITY_USER: "me",
  PRIORITY_PASSWORD: "mine",
  PRIORITY_APP_ID: "A",
  PRIORITY_APP_KEY: "K",
};

test("the sandbox gets its published login, and never the configured one", () => {
  expect(resolveTarget({ live: true }, CONFIGURED).tenant).toEqual({
    root: expect.stringContaining("usdemo"),
    user: "apidemo",
    password: "123",
  });
});

test("a flag comes before a setting, and a token before a password", () => {
  expect(resolveTarget({ metadata: "client.xml" }, CONFIGURED).kind).toBe("simulator");
  expect(resolveTarget({ url: `${ROOT}2/` }, { ...CONFIGURED, PRIORITY_TOKEN: "T" }).tenant).toMatchObject({
    root: `${ROOT}2`,
    user: "T",
    password: "PAT",
  });
});

test("plain http to another machine needs a flag, and a tenant needs a login", () => {
  const url = ROOT.replace("https", "http");
  expect(() => resolveTarget({ url }, CONFIGURED)).toThrow("unencrypted");
  expect(resolveTarget({ url, allowHttp: true }, CONFIGURED).kind).toBe("tenant");
  expect(() => resolveTarget({ url: ROOT }, {})).toThrow("No login");
});

test.each(["PRIORITY_API_URL", "PRIORITY_BASE_URL", "PRIORITY_HOST", "priority_url", "ERP_ADDRESS"])(
  "%s plainly means a tenant, so the simulator does not answer in its place",
  (name) => {
    const env = { [name]: "https://erp.example/odata/Priority/tabula.ini/demo" };
    expect(() => resolveTarget({}, env)).toThrow(`${name} seems to name a tenant`);
    expect(resolveTarget({ simulator: true }, env).kind).toBe("simulator");
  },
);

test.each([".env.txt", "env", ".env.local"])("a tenant in %s is named, though that file is not read", (file) => {
  const home = process.cwd();
  process.chdir(scratchDir());
  onTestFinished(() => process.chdir(home));
  if (file !== "env") mkdirSync("env");
  expect(resolveTarget({}, {}).kind).toBe("simulator");
  writeFileSync(file, `PRIORITY_URL=${ROOT}`);
  expect(() => resolveTarget({}, {})).toThrow(`${file} names a tenant`);
});

test("a login under a name that is not read is named", () => {
  const env = { PRIORITY_URL: "https://erp.example/x", PRIORITY_USERNAME: "dana", PRIORITY_PASSWORD: "secret" };
  expect(() => resolveTarget({}, env)).toThrow(
    expect.objectContaining({ hint: expect.stringMatching(/rename them: PRIORITY_USERNAME\.$/) }),
  );
});
