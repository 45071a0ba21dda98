import { visibleText } from "@/lib/core/text/invisible";
import type { Parsed } from "./parsed";

/** Accounts and right-to-left documents also write a negative number as (5) and 5-. */
const NEGATIVE = /^-(.+)$|^(.+)-$|^\((.+)\)$/;
const AMOUNT = /^(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:\.(\d*))?$/;

/** Gives plain digits such as "-1250.5": a string, so that no digit is lost to floating point. */
export function readNumber(typed: string): Parsed<string> {
  const text = visibleText(typed)
    .replace(/[−–]/g, "-")
    .replace(/^([-(]?) *\p{Sc}|\p{Sc}$/u, "$1")
    .trim();
  const negated = NEGATIVE.exec(text)?.slice(1).join("");
  const amount = (negated ?? text.replace(/^\+/, "")).trim();
  if (!/^[\d., ]+$/.test(amount) || !/\d/.test(amount)) return { fault: "not_a_number" };
  const match = AMOUNT.exec(amount);
  if (!match) return { fault: /[.,]/.test(amount) ? "ambiguous_separator" : "not_a_number" };
  const whole = BigInt((match[1] ?? "").replace(/\D/g, "")).toString();
  const fraction = (match[2] ?? "").replace(/0+$/, "");
  const digits = fraction ? `${whole}.${fraction}` : whole;
  return { value: negated && digits !== "0" ? `-${digits}` : digits };
}

export function readInteger(typed: string): Parsed<string> {
  const queryContext = readNumber(typed);
  return "value" in queryContext && queryContext.value.includes(".") ? { fault: "not_whole" } : queryContext;
}
