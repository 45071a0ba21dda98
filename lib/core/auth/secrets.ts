import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function sameSecret(given: string | null | undefined, secret: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given ?? "")), Buffer.from(digest(secret)));
}

export function parseBearer(authorization: string | null | undefined): string | undefined {
  return /^Bearer\s+(\S.*)$/i.exec(authorization ?? "")?.[1]?.trim();
}
