import { screenRoute } from "@/app/api/screen-route";
import { journalFilter } from "@/lib/writes/journal";
import { journalCsv } from "@/lib/writes/journal-csv";

export const GET = screenRoute(journalFilter, (filter, { writes, source }) => {
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="journal-${source().today}.csv"`,
    "cache-control": "no-store",
  };
  return new Response(journalCsv(writes.page, filter), { headers });
});
