import * as z from "zod";
import { LANGUAGES, type Language, type Localized, localized } from "@/lib/core/text/language";
import { readableColor } from "./color";
import { formName, formOrField } from "./rules/names";

/** How a client's screens look. Plain data: the browser receives it as it is. */
export interface Branding {
  name?: Localized;
  /** A `data:` address. */
  logo?: string;
  colors?: { bar?: string; accent?: string };
  language: Language;
}

/** Who gives the demo, as closing cards and proposals name them. */
export interface Presenter {
  name?: Localized;
  phone?: string;
  email?: string;
  /** A `data:` address. */
  logo?: string;
}

// Each page carries it.
export const MAX_LOGO_KILOBYTES = 200;

const color = z
  .string('must be a colour in quotes, such as "#1d4e89"')
  .regex(/^#[\da-fA-F]{6}$/)
  .overwrite((hex) => readableColor(hex));

const text = z
  .union([z.string().min(1), z.strictObject({ he: z.string(), en: z.string() })], "must be a text, or have he and en")
  .transform((given): Localized => (typeof given === "string" ? localized(() => given) : given));

const logoFile = z.string().optional().describe("An SVG, PNG, JPEG or WebP file, relative to the profile");

export const brandingShape = {
  company: z
    .strictObject({
      name: text.optional(),
      logo: logoFile,
      colors: z.strictObject({ bar: color.optional(), accent: color.optional() }).optional(),
    })
    .optional(),
  presenter: z
    .strictObject({
      name: text.optional(),
      // YAML reads 0501234567 as a number, which has lost its leading zero.
      phone: z.string('must be in quotes, such as "050-123-4567"').trim().min(1).max(40).optional(),
      email: z.email({ error: "must be an email address" }).optional(),
      logo: logoFile,
    })
    .optional()
    .describe("Who gives the demo, for closing cards and proposals"),
  language: z.enum(LANGUAGES).default("he").describe("The language that the screens open in"),
  labels: z
    .record(formOrField, text)
    .default({})
    .describe("Titles of forms and labels of fields, by FORM or FORM.FIELD, in place of any other"),
  menu: z
    .array(z.strictObject({ title: text, forms: z.array(formName).min(1) }))
    .min(1)
    .optional()
    .describe("Replaces the standard menus. The app opens on the first form"),
};
