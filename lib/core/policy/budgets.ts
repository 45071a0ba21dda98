import { now, today } from "@internationalized/date";
import { Failure } from "@/lib/core/errors/failure";
import type { Database } from "@/lib/core/store/database";
import { localize } from "@/lib/core/text/localize";
import type { Profile } from "./profile";
import type { Role } from "./roles";

type Meter = keyof Role["budgets"];
type Period = "hour" | "day";

export interface Spender {
  tokenId: string;
  holder: string;
  role: Role;
}

/** One limit of one token, in the company's present hour or day. */
interface Allowance {
  meter: Meter;
  period: Period;
  limit: number;
  used: number;
  renewsAt: string;
}

export interface Spending {
  tokenId: string;
  holder: string;
  role: string;
  allowances: Allowance[];
}

/** Every method is synchronous, so two calls at once cannot both take the last of a budget. */
export interface Budgets {
  /** Fails as `budget_exhausted` unless all of `amount` is left. */
  check(spender: Spender, meter: Meter, amount: number): void;
  /** Checks, and takes it. */
  spend(spender: Spender, meter: Meter, amount: number): void;
  /** The tokens that have used some of a budget. */
  spending(): Spending[];
  /** Without a token, everyone's. */
  clear(tokenId?: string): void;
}

const METERS: readonly Meter[] = ["calls", "transactions"];
const PERIODS: readonly Period[] = ["hour", "day"];

function periodEnd(period: Period, timezone: string): string {
  if (period === "day") return today(timezone).add({ days: 1 }).toDate(timezone).toISOString();
  // By subtraction, since the clocks show one hour twice when summer time ends.
  const time = now(timezone);
  return time
    .add({ minutes: 60 - time.minute })
    .subtract({ seconds: time.second, milliseconds: time.millisecond })
    .toAbsoluteString();
}

function exhausted({ meter, period, limit, used, renewsAt }: Allowance, amount: number): Failure {
  return new Failure(
    "budget_exhausted",
    `This token may use ${limit} ${meter} each ${period}. It has used ${used}, and this needs ${amount}. Nothing was done.`,
    `Stop, and tell the person that the task is unfinished. The budget renews at ${renewsAt}, or when the operator clears it.`,
    localize("writes.reasons.budget", { meter, period }),
  );
}

export function openBudgets(
  database: Database,
  { roles, timezone }: Pick<Profile, "roles" | "timezone">,
  onChange: () => void,
): Budgets {
  function allowancesFor({ tokenId, role }: Omit<Spender, "holder">, meter: Meter): Allowance[] {
    return PERIODS.flatMap((period) => {
      const limit = role.budgets[meter]?.[`per_${period}`];
      if (limit === undefined) return [];
      const renewsAt = periodEnd(period, timezone);
      const spent = database.get<{ used: number }>(
        "SELECT used FROM budgets WHERE token = ? AND meter = ? AND period = ? AND renews_at = ?",
        ...[tokenId, meter, period, renewsAt],
      );
      return { meter, period, limit, used: spent?.used ?? 0, renewsAt };
    });
  }

  function check(spender: Spender, meter: Meter, amount: number): Allowance[] {
    const allowances = allowancesFor(spender, meter);
    const short = allowances.findLast(({ used, limit }) => used + amount > limit);
    if (short) throw exhausted(short, amount);
    return allowances;
  }

  return {
    check,
    spend(spender, meter, amount) {
      for (const { period, renewsAt, used } of check(spender, meter, amount)) {
        database.run(
          "INSERT OR REPLACE INTO budgets VALUES (?, ?, ?, ?, ?, ?, ?)",
          ...[spender.tokenId, meter, period, renewsAt, used + amount, spender.holder, spender.role.name],
        );
        onChange();
      }
    },
    spending() {
      const spenders = database.all<Omit<Spending, "allowances">>(
        "SELECT token AS tokenId, holder, role FROM budgets WHERE renews_at > ? GROUP BY token ORDER BY holder",
        new Date().toISOString(),
      );
      return spenders.flatMap((spender) => {
        const role = roles.get(spender.role);
        const allowances = role ? METERS.flatMap((meter) => allowancesFor({ ...spender, role }, meter)) : [];
        return allowances.length > 0 ? { ...spender, allowances } : [];
      });
    },
    clear(tokenId) {
      database.run("DELETE FROM budgets WHERE token = coalesce(?, token)", tokenId ?? null);
      onChange();
    },
  };
}
