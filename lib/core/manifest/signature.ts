import { type KeyObject, sign, verify } from "node:crypto";
import { realpathSync } from "node:fs";
import canonicalize from "canonicalize";
import { replaceFileSync } from "@/lib/core/env/replace-file";
import { Failure } from "@/lib/core/errors/failure";
import { openYamlFile, readYamlFile } from "@/lib/core/input/yaml-file";
import { localize } from "@/lib/core/text/localize";
import { parsePublicKey, publicKeyText } from "./keys";
import { type Manifest, manifestSchema } from "./manifest";

/** Canonical JSON (RFC 8785), so that an editor's line endings, quotes and comments do not undo a signature. */
function signedBytes({ signature: _, ...content }: Manifest): Buffer {
  return Buffer.from(`priority-showroom manifest\n${canonicalize(content)}`);
}

/** Adds the signature to the file, and keeps the reviewer's comments. */
export function signManifest(file: string, key: KeyObject): Manifest {
  const { data: manifest, document } = openYamlFile(file, manifestSchema);
  const signature = { key: publicKeyText(key), value: sign(null, signedBytes(manifest), key).toString("base64url") };
  document.set("signature", signature);
  // Beside the file first, so that a full disk cannot leave it cut.
  const target = realpathSync(file);
  replaceFileSync(target, document.toString({ lineWidth: 0 }));
  return { ...manifest, signature };
}

/** The manifest in a file, provided that one of these public keys signed it as it now is. */
export function acceptManifest(file: string, trusted: readonly string[]): Manifest {
  const manifest = readYamlFile(file, manifestSchema);
  const { signature } = manifest;
  const review = "Review it, then sign it with `priority-showroom manifest sign`.";
  if (!signature) throw new Failure("not_allowed", localize("errors.unsigned", { file }), review);
  if (!trusted.includes(signature.key)) {
    throw new Failure(
      "not_allowed",
      localize("errors.untrustedKey", { file }),
      "Get the public key from whoever approved it, not from the file, and name it as trusted.",
    );
  }
  if (!verify(null, signedBytes(manifest), parsePublicKey(signature.key), Buffer.from(signature.value, "base64url")))
    throw new Failure("not_allowed", localize("errors.changedAfterSigning", { file }), review);
  return manifest;
}
