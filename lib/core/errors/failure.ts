import { type Localized, localized } from "@/lib/core/text/language";

export const FAILURE_KINDS = [
  "invalid_input",
  "unknown_form",
  "unknown_field",
  "not_found",
  "unsupported",
  "not_allowed",
  "protected",
  "rule_refused",
  "conflict",
  "budget_exhausted",
  "form_closed",
  "erp_refused",
  "auth_failed",
  "rate_limited",
  "unavailable",
  "bad_response",
  "cancelled",
  "storage_failed",
  "internal",
] as const;

export type FailureKind = (typeof FAILURE_KINDS)[number];

/** What went wrong, and in `hint` what to do next. */
export interface Problem {
  kind: FailureKind;
  message: string;
  hint: string;
  /** `message` in every language, for the screens. A problem that was stored by an earlier version has none. */
  localizedMessage?: Localized;
  /** For a person at the screens, and never for an agent: it may hold figures that a role does not see. */
  reason?: Localized;
  /** Priority's own words, which `message` ends by quoting. They can hold any value, so not every role may hear them. */
  said?: string;
}

// A message can quote a name that the caller gave, of any length.
const MAX_MESSAGE_LENGTH = 4000;

function shorten(text: string): string {
  return text.length > MAX_MESSAGE_LENGTH ? `${text.slice(0, MAX_MESSAGE_LENGTH)}…` : text;
}

export class Failure extends Error implements Problem {
  override readonly name = "Failure";
  readonly kind: FailureKind;
  readonly hint: string;
  readonly localizedMessage?: Localized;
  readonly reason?: Localized;
  readonly said?: string;

  /** A problem that was stored or sent, to be thrown again with all its fields. */
  static from({ kind, message, localizedMessage, hint, reason, said }: Problem): Failure {
    return Object.assign(new Failure(kind, message, hint, reason), { localizedMessage, said });
  }

  /**
   * Give `message` from `localize`: agents and commands get its English, and the screens either language. Give a
   * `reason` beside a plain message where people should read something else. Only a terminal's errors need neither.
   */
  constructor(kind: FailureKind, message: string | Localized, hint: string, reason?: Localized) {
    super(shorten(typeof message === "string" ? message : message.en));
    this.kind = kind;
    this.hint = hint;
    if (typeof message !== "string") this.localizedMessage = localized((language) => shorten(message[language]));
    this.reason = reason;
  }
}

/** Next bundles each route apart, so `instanceof Failure` is false for one thrown by the runtime. */
export function isFailure(error: unknown, ...kinds: FailureKind[]): error is Failure {
  if (!(error instanceof Error) || error.name !== "Failure") return false;
  return kinds.length === 0 || kinds.includes((error as Failure).kind);
}

/** What a caller may be told of any error. An unforeseen one goes to the server's log instead. */
export function toProblem(error: unknown): Problem {
  if (isFailure(error)) {
    const { kind, message, localizedMessage, hint, reason, said } = error;
    return { kind, message, localizedMessage, hint, reason, said };
  }
  if (error instanceof Error && error.name === "AbortError") {
    return { kind: "cancelled", message: "The call was cancelled.", hint: "Call again if the answer is still needed." };
  }
  console.error(error);
  return {
    kind: "internal",
    message: "Priority Showroom met an unexpected error.",
    hint: "The server's terminal has the details.",
  };
}

/** All that an agent may get of a problem. For one that has a role, `problemFor` goes further. */
export function withoutScreenText({ kind, message, hint }: Problem): Problem {
  return { kind, message, hint };
}
