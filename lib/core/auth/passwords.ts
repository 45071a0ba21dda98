import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

export const MIN_PASSWORD_LENGTH = 10;

// One of the settings that OWASP lists as equal for scrypt: 16 MB, five times over.
const COST = { N: 2 ** 14, r: 8, p: 5 };

function derive(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize("NFKC"), salt, 32, COST, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return `scrypt.${salt}.${(await derive(password, salt)).toString("base64url")}`;
}

/** Takes as long with no hash as with one, so that its time does not tell which names exist. */
export async function matchesPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, salt = "", key] = hash?.split(".") ?? [];
  const derived = await derive(password, salt);
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
