import * as z from "zod";
import { LANGUAGES, type Language } from "@/lib/core/text/language";

/** A named member of the client's staff. */
export interface Person {
  id: string;
  /** Also what they sign in with. */
  name: string;
  /** What their agent may do, and what they may see on the screens. */
  role: string;
  language: Language;
  can: { approve: boolean; administer: boolean };
  /** What a role's `rows` can refer to, such as their sales rep's code. */
  values: Record<string, string>;
  /** `invited` until they have set a password. */
  status: "invited" | "active" | "disabled";
}

/** Whether they are shown what others' agents do, as far as their role goes. */
export function oversees({ can }: Person): boolean {
  return can.approve || can.administer;
}

export const INVITATION_PATH = "/invitation";

/** A link on which a person sets their password. Only a hash of `key` is kept, so it is shown this once. */
export interface Invitation {
  key: string;
  expiresAt: string;
}

/** Without the direction marks and odd spaces that come along when Hebrew is pasted. */
export function cleanText(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").replace(/\p{C}/gu, "").replace(/ +/g, " ").trim();
}

const text = (most: number): z.ZodType<string, string> =>
  z.string().transform(cleanText).pipe(z.string().min(1).max(most));

export const personSchema = z.strictObject({
  name: text(60),
  role: z.string(),
  language: z.enum(LANGUAGES).default("he"),
  can: z.strictObject({ approve: z.boolean().default(false), administer: z.boolean().default(false) }).prefault({}),
  values: z.record(z.string().regex(/^[A-Za-z]\w{0,39}$/, "must be a name such as rep_code"), text(200)).default({}),
});

export type PersonSettings = z.input<typeof personSchema>;

const TOKEN_PREFIX = "person:";

/** All of a person's connections count as this one token, so connecting again renews no budget and opens no mail. */
export function personTokenId({ id }: Pick<Person, "id">): string {
  return TOKEN_PREFIX + id;
}

export function parsePersonTokenId(tokenId: string): string | undefined {
  return tokenId.startsWith(TOKEN_PREFIX) ? tokenId.slice(TOKEN_PREFIX.length) : undefined;
}
