import { oversees, type Person } from "@/lib/core/auth/person";
import { type ShownToNeeds, writesShownTo } from "@/lib/core/writes/shown-to";
import type { Write } from "@/lib/core/writes/write";
import type { Writes } from "@/lib/core/writes/writes";

export type JournalNeeds = ShownToNeeds & { writes: Writes };

/** The journal as a person may read it. */
export async function journalShownTo(
  services: JournalNeeds,
  person: Person | undefined,
): Promise<Pick<Writes, "page" | "pending">> {
  const { writes } = services;
  if (!person) return writes;
  const show = await writesShownTo(services, person);
  const author = oversees(person) ? undefined : person.id;
  const keep = (list: Write[]): Write[] => list.flatMap((write) => show(write) ?? []);
  return {
    pending: () => keep(writes.pending()),
    page(filter) {
      // A reader goes on from a page's last entry, so a page must not be empty while there are older ones.
      for (let { before } = filter; ; ) {
        const page = writes.page({ ...filter, person: author ?? filter.person, before });
        const shown = keep(page.writes);
        if (shown.length > 0 || !page.hasOlder) return { ...page, writes: shown };
        before = page.writes.at(-1)?.number;
      }
    },
  };
}
