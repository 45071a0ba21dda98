import { startOfWeek, today } from "@internationalized/date";
import type { Services } from "@/lib/core/services";
import { readEvents, type UsageEvent } from "./events";
import { createFailureTally } from "./recurring-failures";
import { COUNTS, type Counts, type Usage, type UsageRow } from "./usage-view";

export type UsageNeeds = Pick<
  Services,
  "database" | "activity" | "catalog" | "profile" | "people" | "logDays" | "writes"
>;

const DAY_MS = 86_400_000;

interface Tally extends Pick<UsageRow, "holder" | "week"> {
  counts: Counts;
  waits: number[];
}

function startTally(heading: Pick<UsageRow, "holder" | "week">): Tally {
  return { ...heading, counts: Object.fromEntries(COUNTS.map((name) => [name, 0])) as Counts, waits: [] };
}

function addTo({ counts, waits }: Tally, event: UsageEvent): void {
  for (const name of COUNTS) counts[name] += event.counts[name] ?? 0;
  if (event.msToApproval !== undefined) waits.push(Math.max(event.msToApproval, 0));
}

function toRow({ counts, waits, ...heading }: Tally): UsageRow {
  const sorted = waits.toSorted((one, other) => one - other);
  const [low, high] = [Math.floor, Math.ceil].map((round) => sorted[round((sorted.length - 1) / 2)]);
  const median = low === undefined || high === undefined ? undefined : (low + high) / 2;
  return { ...heading, ...counts, minutesToApproval: median && Math.round(median / 6000) / 10 };
}

function getOrStart(tallies: Map<string, Tally>, id: string, heading: Parameters<typeof startTally>[0]): Tally {
  const tally = tallies.get(id) ?? startTally(heading);
  tallies.set(id, tally);
  return tally;
}

/** The use in this week and those before it, `weekCount` in all. It asks Priority nothing. */
export async function readUsage(needs: UsageNeeds, weekCount: number): Promise<Usage> {
  const { timezone } = needs.profile;
  const thisWeek = startOfWeek(today(timezone), "he-IL");
  const weeks = Array.from({ length: weekCount }, (_, index) => {
    const day = thisWeek.subtract({ weeks: index });
    return { week: day.toString(), start: day.toDate(timezone).toISOString() };
  });
  const { week: from = "", start: since = "" } = weeks.at(-1) ?? {};
  // Ends those whose time has run out.
  needs.writes.pending();
  const staff = needs.people.list();
  const names = new Map(staff.map(({ id, name }) => [id, name]));

  const total = startTally({});
  // One who was invited and never called is a finding of a pilot too.
  const invited = staff.filter(({ status }) => status !== "disabled");
  const byPerson = new Map(invited.map(({ id, name }) => [id, startTally({ holder: name })]));
  const [byWeek, byBoth] = [new Map<string, Tally>(), new Map<string, Tally>()];
  const failures = createFailureTally(needs.catalog.now());
  for await (const event of readEvents(needs, since)) {
    const { who, at, failed } = event;
    const holder = names.get(who) ?? event.holder;
    const week = weeks.find(({ start }) => start <= at)?.week ?? from;
    const tallies = [
      total,
      getOrStart(byPerson, who, { holder }),
      getOrStart(byWeek, week, { week }),
      getOrStart(byBoth, `${week} ${who}`, { week, holder }),
    ];
    for (const tally of tallies) addTo(tally, event);
    if (failed) failures.add(failed, who);
  }

  const listRows = (tallies: Map<string, Tally>): UsageRow[] =>
    [...tallies.values()]
      .map(toRow)
      .sort(({ week = "", calls }, other) => (other.week ?? "").localeCompare(week) || other.calls - calls);
  const used = weeks.slice(0, weeks.findLastIndex(({ week }) => byWeek.has(week)) + 1);
  const { logDays } = needs;
  return {
    from,
    timezone,
    total: toRow(total),
    byPerson: listRows(byPerson),
    byWeek: used.map(({ week }) => toRow(getOrStart(byWeek, week, { week }))),
    byPersonAndWeek: listRows(byBoth),
    failures: failures.list(),
    logDays: logDays && Date.now() - logDays * DAY_MS > Date.parse(since) ? logDays : undefined,
  };
}
