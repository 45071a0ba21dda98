import { Failure, type FailureKind, isFailure } from "@/lib/core/errors/failure";
import { loadPackage } from "@/lib/core/packages/load-package";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

/** What a writer must know: a request that was `lost` may have been carried out. */
export type Delivery = "not_sent" | "answered" | "lost";

export interface ErpFailure extends Failure {
  delivery: Delivery;
  status?: number;
}

const HINTS = {
  form_closed:
    'A Priority administrator must tick "Available for API" for this form, and give the API user rights to it. Do not retry.',
  auth_failed:
    "A person must check the service root's company, the token, or the API user name and its password. Do not retry: three failed logins lock the user out.",
  rate_limited: "Wait a minute, and narrow the question so that it takes fewer calls.",
  unavailable: "Check the connection to Priority, and try again in a while.",
  bad_response: "Nothing of this answer was used. Try again, or ask for fewer fields or rows.",
  not_found: "Check the key, or search for the row with query_records.",
  unknown_form: "Check the service root, and refresh the schema: the tenant may no longer have this form.",
  unknown_field: "Leave that field out, or refresh the schema: the tenant may no longer have it.",
  invalid_input: "Give every field of the key; describe_form lists them.",
  unsupported: "This tenant does not take such a request. Ask in another way.",
  erp_refused: "Correct what Priority's message names. The same request will be refused again.",
} satisfies Partial<Record<FailureKind, string>>;

type ErpKind = keyof typeof HINTS;

export function erpFailure(
  kind: ErpKind,
  localizedMessage: Localized,
  details: Pick<ErpFailure, "delivery" | "status" | "said">,
): ErpFailure {
  return Object.assign(new Failure(kind, localizedMessage, HINTS[kind]), details);
}

export function isErpFailure(error: unknown): error is ErpFailure {
  return isFailure(error) && "delivery" in error;
}

interface Envelope {
  error?: { message?: unknown };
  FORM?: { InterfaceErrors?: unknown };
}

function texts(node: unknown): string[] {
  if (typeof node === "string") return [node];
  if (Array.isArray(node)) return node.flatMap(texts);
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([name, value]) => (name === "text" || name === "#text" ? texts(value) : []));
}

function parseXml(body: string): unknown {
  const { XMLParser } = loadPackage("fast-xml-parser");
  return new XMLParser({ parseTagValue: false, htmlEntities: true }).parse(body);
}

function envelope(body: string): Envelope {
  try {
    return (body.trimStart().startsWith("<") ? parseXml(body) : JSON.parse(body)) ?? {};
  } catch {
    // An empty body, or a gateway's own page: the status is all there is.
    return {};
  }
}

const KNOWN_WORDS: [RegExp, ErpKind][] = [
  [/API cannot be run for this form|לא ניתן להפעיל API/, "form_closed"],
  [/problem changing companies|שם החברה שנשלח/, "auth_failed"],
  [/Could not find a property named/, "unknown_field"],
  [/number of keys specified/, "invalid_input"],
  [/netprest return no data/, "unknown_form"],
  [/specified (entity|key) was not found/, "not_found"],
  [/is not supported|unknown function|\$since/, "unsupported"],
  [/^Status\(StatusCode=/, "unavailable"],
];

function classify(status: number, said: string | undefined, byForm: boolean): ErpKind {
  if (status === 401) return "auth_failed";
  if (status === 429) return "rate_limited";
  // A form's refusal quotes the user's values, so its words prove nothing.
  if (byForm) return "erp_refused";
  const known = KNOWN_WORDS.find(([words]) => words.test(said ?? ""));
  if (known) return known[1];
  if (status === 404) return said ? "not_found" : "unknown_form";
  if (status === 405 || status === 501) return "unsupported";
  if (status < 400) return "bad_response";
  return status >= 500 || status === 408 || (status === 403 && !said) ? "unavailable" : "erp_refused";
}

/** Turns any of Priority's error envelopes into one kind: OData JSON, a form's errors as JSON or XML, or no body. */
export function parseRefusal(status: number, body: string): ErpFailure {
  const { error, FORM } = envelope(body);
  const byForm = texts(FORM?.InterfaceErrors);
  const said = [...byForm, ...texts(error?.message)].join("\n").trim().slice(0, 1000) || undefined;
  const message = said
    ? localize("errors.erpSaid", { said })
    : status < 400
      ? localize("errors.erpRedirected", { status })
      : localize("errors.erpStatus", { status });
  return erpFailure(classify(status, said, byForm.length > 0), message, { delivery: "answered", status, said });
}
