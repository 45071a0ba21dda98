import { Failure } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import { localize } from "@/lib/core/text/localize";
import { MOST_MEGABYTES, type Upload } from "@/lib/features/clients/input";
import type { Messages } from "@/messages";

export function wrongFile(why: keyof Messages["clientErrors"], { name }: File, most = 0): Failure {
  return new Failure("invalid_input", localize(`clientErrors.${why}`, { file: isolated(name), most }), "");
}

export function checkSize(file: File, kind: keyof typeof MOST_MEGABYTES): void {
  if (file.size === 0) throw wrongFile("emptyFile", file);
  if (file.size > MOST_MEGABYTES[kind] * 2 ** 20) throw wrongFile("tooLarge", file, MOST_MEGABYTES[kind]);
}

function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function toUpload(file: File, kind: keyof typeof MOST_MEGABYTES): Promise<Upload> {
  checkSize(file, kind);
  const gzipped = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob().catch(() => {
    throw wrongFile("unreadableUpload", file);
  });
  // What does not shrink to the size of a client's file does not fit in a request.
  if (gzipped.size > (MOST_MEGABYTES.client + 0.5) * 2 ** 20) throw wrongFile("tooLarge", file, MOST_MEGABYTES.client);
  return { name: file.name, data: await toBase64(gzipped) };
}
