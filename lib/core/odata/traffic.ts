import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { curlCommand } from "./curl";
import type { Exchange } from "./exchange";
import { powerShellCommand } from "./powershell";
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
  /** The request as a command for each shell. */
  commands(id: number): { curl: string; powerShell: string };
}

const KEPT = 200;
// An attachment can be megabytes long.
const MAX_BODY_LENGTH = 64_000;

export function createTraffic(tenant: Tenant, onChange: () => void): Traffic {
  const kept: { passage: Passage; exchange?: Exchange }[] = [];
  let count = 0;
  return {
    record(exchange) {
      const { body = "", ...rest } = exchange;
      const passage = { ...rest, id: ++count, at: new Date().toISOString() };
      if (kept.unshift({ passage, exchange: body.length > MAX_BODY_LENGTH ? undefined : exchange }) > KEPT) kept.pop();
      onChange();
    },
    list: () => kept.map(({ passage }) => passage),
    commands(id) {
      const { exchange } = kept.find(({ passage }) => passage.id === id) ?? {};
      if (exchange) return { curl: curlCommand(tenant, exchange), powerShell: powerShellCommand(tenant, exchange) };
      throw new Failure(
        "unsupported",
        localize("errors.requestNotKept"),
        `Only the last ${KEPT} are, and none whose body is over ${MAX_BODY_LENGTH} characters.`,
      );
    },
  };
}
