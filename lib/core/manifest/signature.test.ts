import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { scratchDir } from "@/testing/scratch";
import { makeKey, publicKeyText, readKey } from "./keys";
import { manifestSchema } from "./manifest";
import { acceptManifest, signManifest } from "./signature";

const TEXT = `version: 1
server: rates
tools:
  # Reviewed by Dana
  - hosts: [rates.example.com]
    reads: [שערי מטבע]
    writes: []
    side_effects: []
    definition:
      name: rate
      description: |
        Gives a rate.
        Nothing else.
`;

function newKey() {
  const file = join(scratchDir(), "key.pem");
  makeKey(file);
  return { file, key: readKey(file), trusted: [publicKeyText(readKey(file))] };
}

function written(text = TEXT) {
  const file = join(scratchDir(), "manifest.yaml");
  writeFileSync(file, text);
  return file;
}

function signed() {
  const { key, trusted } = newKey();
  const file = written();
  signManifest(file, key);
  return { file, trusted, edit: (change) => writeFileSync(file, change(readFileSync(file, "utf8"))) };
}

// After a change to the schema: npm run generate
test("the shipped JSON Schema is the one that manifests are checked by", async () => {
  const json = JSON.stringify(z.toJSONSchema(manifestSchema, { io: "input" }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot("../../../demos/manifest.schema.json");
});

test("a signed manifest keeps its comments, and is accepted however an editor saves it", () => {
  const { file, trusted, edit } = signed();
  expect(readFileSync(file, "utf8")).toContain("# Reviewed by Dana");
  edit((text) => `\uFEFF# Kept in git\n${text.replace("server: rates", 'server: "rates"')}`.replaceAll("\n", "\r\n"));
  expect(acceptManifest(file, trusted).tools[0].reads).toEqual(["שערי מטבע"]);
});

test.each(["\r", "\r\n"])("a manifest whose lines end in %j is signed whole", (lineEnd) => {
  const file = written();
  writeFileSync(file, `\uFEFF${readFileSync(file, "utf8").replaceAll("\n", lineEnd)}`);
  const { signature } = signManifest(file, newKey().key);
  expect(acceptManifest(file, [signature.key]).tools[0].reads).toEqual(["שערי מטבע"]);
  expect(readFileSync(file, "utf8")).toContain("# Reviewed by Dana");
});

test.each([
  ["rates.example.com", "other.example.com"],
  ["Nothing else", "Anything else"],
  ["server: rates", "server: rates\nwritable_folders: [/]"],
  [/value: .*/, "value: AAAA"],
])("a manifest in which %s became %j is refused", (from, to) => {
  const { file, trusted, edit } = signed();
  edit((text) => text.replace(from, to));
  expect(() => acceptManifest(file, trusted)).toThrow("was changed after it was signed");
});

test("no signature, or a valid one by an untrusted key, is refused", () => {
  const { file, trusted } = signed();
  expect(() => acceptManifest(written(), trusted)).toThrow("is not signed");
  signManifest(file, newKey().key);
  expect(() => acceptManifest(file, trusted)).toThrow("not trusted");
});

test.each([
  ["rates.example.com", "https://rates.example.com/v1", "line 5: tools[0].hosts[0]: must be a host"],
  ["rates.example.com", '"*"', "line 5: tools[0].hosts[0]: must be a host"],
  ["version: 1", "version: 2", "line 1: version"],
])("with %s written as %s, signing names the line and leaves the file alone", (from, to, message) => {
  const file = written(TEXT.replace(from, to));
  expect(() => signManifest(file, newKey().key)).toThrow(message);
  expect(readFileSync(file, "utf8")).toBe(TEXT.replace(from, to));
});

test("a key is private to its owner, and is never overwritten", () => {
  const { file } = newKey();
  if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);
  expect(() => makeKey(file)).toThrow();
  expect(() => readKey(written())).toThrow("not an Ed25519 private key");
});
