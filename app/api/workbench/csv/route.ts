import { noInput, screenRoute } from "@/app/api/screen-route";
import { formsCsv } from "@/lib/workbench/forms-csv";

export const GET = screenRoute(
  noInput,
  async (_, { workbench }) =>
    new Response(formsCsv(await workbench.probe.forms()), {
      headers: {
        "content-type": "text/csv; charset=utf-8",
        "content-disposition": 'attachment; filename="forms.csv"',
        "cache-control": "no-store",
      },
    }),
);
