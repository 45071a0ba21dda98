import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { Failure } from "@/lib/core/errors/failure";
import { MAX_LOGO_KILOBYTES } from "./branding";

const TYPES = new Map(
  Object.entries({ ".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp" }),
);

/** The picture as a `data:` address, so that pages load nothing for it. */
export function readLogo(file: string): string {
  const type = TYPES.get(extname(file).toLowerCase());
  const hint = `Give an SVG, PNG, JPEG or WebP file of up to ${MAX_LOGO_KILOBYTES} KB`;
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Failure("invalid_input", `There is no file ${file}.`, hint);
  if (!type || found.size > MAX_LOGO_KILOBYTES * 1024) throw new Failure("invalid_input", `${file} will not do.`, hint);
  return `data:image/${type};base64,${readFileSync(file, "base64")}`;
}
