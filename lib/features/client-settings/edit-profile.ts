import { readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { replaceFileSync } from "@/lib/core/env/replace-file";
import { Failure } from "@/lib/core/errors/failure";
import { isPlainObject, rewriteYaml } from "@/lib/core/input/yaml-edit";
import { openYamlFile } from "@/lib/core/input/yaml-file";
import { profileSchema } from "@/lib/core/policy/profile";
import { buildRoles } from "@/lib/core/policy/roles";
import { localize } from "@/lib/core/text/localize";
import { saveLogo } from "@/lib/features/clients/logo-file";
import { TOOL_NAMES } from "@/mcp/tools";
import { describeMistake } from "./mistake";
import { EDITED_KEYS, type ProfileSettings } from "./settings";

type Data = Record<string, unknown>;

export interface ProfileEdit {
  /** As the page read them, and as it has them now. */
  before: Data;
  after: Data;
  /** New pictures, as PNG in base64. */
  logos: { company?: string; presenter?: string };
}

const openProfile = (file: string) => openYamlFile(file, z.record(z.string(), z.unknown()));

const pickEdited = (data: Data): Data =>
  Object.fromEntries(EDITED_KEYS.flatMap((key) => (data[key] === undefined ? [] : [[key, data[key]]])));

export function readSettings(file: string): ProfileSettings {
  return pickEdited(openYamlFile(file, profileSchema(TOOL_NAMES)).document.toJS());
}

/** Only what the page changed is changed, so that an edit made meanwhile in the file, or in another tab, stays. */
function applyChanges(now: unknown, before: unknown, after: unknown): unknown {
  if (isDeepStrictEqual(before, after)) return now;
  if (isPlainObject(now) && isPlainObject(after)) {
    const was = isPlainObject(before) ? before : {};
    const own = (data: Data, key: string): unknown => (Object.hasOwn(data, key) ? data[key] : undefined);
    const entries = Object.keys({ ...now, ...after }).map((key) => [
      key,
      applyChanges(own(now, key), own(was, key), own(after, key)),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (isDeepStrictEqual(now, before) || isDeepStrictEqual(now, after)) return after;
  throw new Failure("invalid_input", localize("clientErrors.changedMeanwhile"), "");
}

function check(profile: Data): void {
  const { data, error } = profileSchema(TOOL_NAMES).safeParse(profile);
  const [issue] = error?.issues ?? [];
  if (issue) throw describeMistake(issue.path, issue.message);
  for (const { name, writes, approveAbove } of buildRoles(data?.roles ?? {}).values()) {
    if (approveAbove !== undefined && writes !== "auto")
      throw describeMistake(["roles", name, "approve_above"], "needs writes: auto");
  }
}

/** The profile's new text. It fails on a mistake, before the file is touched. */
export function editProfile(file: string, { before, after, logos }: ProfileEdit): string {
  const { document, data } = openProfile(file);
  const profile = applyChanges(data, pickEdited(before), pickEdited(after)) as Data;
  check(profile);
  for (const [owner, png] of Object.entries(logos))
    profile[owner] = { ...(profile[owner] as Data), logo: saveLogo(dirname(file), png) };
  return rewriteYaml(document, profile);
}

/** Replaces the file whole or not at all, and gives the way back. */
export function replaceProfile(file: string, text: string): () => void {
  const target = realpathSync(file);
  const earlier = readFileSync(target);
  try {
    replaceFileSync(target, text);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new Failure("storage_failed", localize("clientErrors.cannotSave", { file, code }), "");
  }
  return () => replaceFileSync(target, earlier);
}
