import * as z from "zod";
import type { CallDetail } from "@/lib/core/activity/call";
import { withoutSuffix } from "@/lib/core/catalog/address";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import type { Problem } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import { type Localized, localized } from "@/lib/core/text/language";
import type { RecurringFailure } from "./usage-view";

const MOST_LISTED = 50;
const LONGEST_NAME = 200;

const name = z.string().max(LONGEST_NAME).optional().catch(undefined);
const named = z.object({ form: name, name }).catch({});

function findSubject(catalog: LoadedCatalog | undefined, call: CallDetail): Localized {
  const { form, name: report } = named.parse(call.arguments);
  if (!form) return localized(() => isolated(report ?? call.tool));
  const code = withoutSuffix(form);
  const title = catalog?.title(code);
  return localized((language) =>
    title && !title[language].includes(code) ? `${title[language]} (${isolated(code)})` : isolated(code),
  );
}

function findDetail({ kind, message, localizedMessage }: Problem): Localized | undefined {
  const rule = kind === "rule_refused" && /^The rule "(.+?)" refuses/.exec(message)?.[1];
  if (rule) return localized(() => isolated(rule));
  return kind === "unknown_field" && message.length <= LONGEST_NAME ? localizedMessage : undefined;
}

export interface FailureTally {
  /** Newest first. */
  add(call: CallDetail, who: string): void;
  /** Those that came more than once. */
  list(): RecurringFailure[];
}

export function createFailureTally(catalog: LoadedCatalog | undefined): FailureTally {
  const groups = new Map<string, Omit<RecurringFailure, "people"> & { people: Set<string> }>();
  return {
    add(call, who) {
      if (!call.problem) return;
      const same = { kind: call.problem.kind, subject: findSubject(catalog, call), detail: findDetail(call.problem) };
      const id = JSON.stringify(same);
      const group = groups.get(id) ?? { ...same, times: 0, people: new Set<string>(), lastAt: call.startedAt };
      groups.set(id, { ...group, times: group.times + 1, people: group.people.add(who) });
    },
    list: () =>
      [...groups.values()]
        .filter(({ times }) => times > 1)
        .sort((one, other) => other.times - one.times)
        .slice(0, MOST_LISTED)
        .map((group) => ({ ...group, people: group.people.size })),
  };
}
