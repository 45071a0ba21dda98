import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Failure } from "@/lib/core/errors/failure";

const PREFIX = "ed25519:";

export function makeKey(file: string): void {
  const { privateKey } = generateKeyPairSync("ed25519");
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, privateKey.export({ type: "pkcs8", format: "pem" }), { mode: 0o600, flag: "wx" });
}

export function readKey(file: string): KeyObject {
  try {
    const key = createPrivateKey(readFileSync(file));
    if (key.asymmetricKeyType === "ed25519") return key;
  } catch {
    // Unreadable and of the wrong kind call for the same advice.
  }
  throw new Failure(
    "invalid_input",
    `${file} is not an Ed25519 private key in PEM form, without a passphrase.`,
    "Give --key a file that does not exist yet, and a key is made there.",
  );
}

/** The public half of a key, short enough to paste into a flag or a profile. */
export function publicKeyText(privateKey: KeyObject): string {
  return PREFIX + createPublicKey(privateKey).export({ format: "jwk" }).x;
}

export function parsePublicKey(text: string): KeyObject {
  return createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x: text.slice(PREFIX.length) } });
}
