import { screenRoute } from "@/app/api/screen-route";
import { journalFilter } from "@/lib/writes/journal";

export const GET = screenRoute(journalFilter, (filter, { writes }) => writes.page(filter));
