import { gunzipSync } from "node:zlib";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { MOST_MEGABYTES, type Upload } from "./input";

export function readUpload({ name: file, data }: Upload, kind: keyof typeof MOST_MEGABYTES): Uint8Array {
  const most = MOST_MEGABYTES[kind];
  try {
    return gunzipSync(Buffer.from(data, "base64"), { maxOutputLength: most * 2 ** 20 });
  } catch (error) {
    const why = error instanceof RangeError ? "tooLarge" : "unreadableUpload";
    throw new Failure("invalid_input", localize(`clientErrors.${why}`, { file, most }), "");
  }
}
