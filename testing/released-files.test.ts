import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { acceptManifest } from "@/lib/core/manifest/signature";
import { readProfile } from "@/lib/core/policy/profile";
import { readRecording } from "@/lib/features/replay/file";

const released = (...path: string[]) => join(import.meta.dirname, "released", ...path);
const asWritten = (file: string) => parse(readFileSync(file, "utf8"));

test.each(readdirSync(released("profiles")).filter((name) => name.endsWith(".yaml")))(
  "the released profile %s loads, with its roles and rules",
  (name) => {
    const file = released("profiles", name);
    const { roles = {}, rules = [], forms } = asWritten(file);
    const profile = readProfile(file);
    expect([...profile.roles.keys()]).toEqual(expect.arrayContaining(Object.keys(roles)));
    expect(profile.rules).toMatchObject(rules.map(({ kind }) => ({ kind })));
    expect(profile.forms).toEqual(forms);
  },
);

test("a manifest that the released program signed is still accepted", () => {
  const file = released("converter.manifest.yaml");
  expect(acceptManifest(file, [asWritten(file).signature.key])).toMatchObject(asWritten(file));
});

test("a run that the released program exported loads whole", () => {
  const bytes = readFileSync(released("exported-run.json"));
  expect(readRecording(bytes)).toMatchObject(JSON.parse(bytes.toString()));
});
