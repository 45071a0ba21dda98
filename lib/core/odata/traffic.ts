import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { curlCommand } from "./curl";
import type { Exchange } from "./exchange";
import type { Tenant } from "./tenant";

export interface Passage extends Omit<Exchange, "body"> {
  /** Counts up from the start of the app. */
  id: number;
  at: string;
}

/** The latest requests to the ERP, whoever made them. They are kept in memory alone. */
export interface Traffic {
  record(exchange: Exchange): void;
  /** Newest first. */
  list(): Passage[];
  curl(id: number): string;
}

const KEPT = 200;
// An attachment can be megabytes long.
const MAX_BODY_LENGTH = 64_000;

export function createTraffic(tenant: Tenant, onChange: () => void): Traffic {
  const kept: { passage: Passage; curl?: string }[] = [];
  let count = 0;
  return {
    record(exchange) {
      const { body = "", ...rest } = exchange;
      const curl = body.length > MAX_BODY_LENGTH ? undefined : curlCommand(tenant, exchange);
      if (kept.unshift({ passage: { ...rest, id: ++count, at: new Date().toISOString() }, curl }) > KEPT) kept.pop();
      onChange();
    },
    list: () => kept.map(({ passage }) => passage),
    curl(id) {
      const { curl } = kept.find(({ passage }) => passage.id === id) ?? {};
      if (curl) return curl;
      throw new Failure(
        "unsupported",
        localize("errors.requestNotKept"),
        `Only the last ${KEPT} are, and none whose body is over ${MAX_BODY_LENGTH} characters.`,
      );
    },
  };
}
