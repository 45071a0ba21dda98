import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { download, route } from "@/lib/features/route";
import { type DiagnosticsNeeds, openDiagnostics } from "./diagnostics";
import { formsCsv } from "./forms-csv";
import { toShareable } from "./shareable-report";

const probeRequest = z.strictObject({ forms: z.array(z.string()).default([]), again: z.boolean().default(false) });
const doctorRequest = z.object({ write: z.boolean().default(false) });
const looks = route({ access: "viewer", mcpOnly: true });
const acts = route({ mcpOnly: true });

/** What the commands `doctor`, `probe` and `metadata` find out about a tenant. */
export const feature = defineFeature({
  open(needs: DiagnosticsNeeds) {
    const { doctor, probe, close } = openDiagnostics(needs);
    return {
      doctor,
      close,
      api: {
        "workbench/doctor": {
          get: looks.handler(() => doctor.state()),
          post: route({ mcpOnly: true, input: doctorRequest }).handler(({ input }) => doctor.start(input)),
          delete: acts.handler(() => doctor.cancel()),
        },
        "workbench/doctor/report": {
          get: acts.handler(() => {
            const { report } = doctor.state();
            if (!report) throw new Failure("not_found", localize("workbench.doctor.none"), "Run doctor first.");
            return download(toShareable(report), "application/json", "priority-findings.json");
          }),
        },
        "workbench/probe": {
          get: looks.handler(() => probe.status()),
          post: route({ mcpOnly: true, input: probeRequest }).handler(({ input }) => probe.start(input)),
          delete: acts.handler(() => probe.cancel()),
        },
        "workbench/forms": { get: looks.handler(() => probe.forms()) },
        "workbench/csv": {
          get: route({ access: "viewer" }).handler(async () =>
            download(formsCsv(await probe.forms()), "text/csv; charset=utf-8", "forms.csv"),
          ),
        },
        "workbench/metadata": {
          // The tenant's schema as it came just now, once it has been read whole.
          post: acts.handler(async () => {
            const text = await needs.catalog.refresh();
            const { problem, loaded } = needs.catalog.status();
            if (problem) throw Failure.from(problem);
            return { text: text ?? "", forms: loaded?.forms };
          }),
        },
      },
    };
  },
});
