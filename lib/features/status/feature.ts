import type { Person } from "@/lib/core/auth/person";
import type { Services } from "@/lib/core/services";
import type { AppStatus } from "@/lib/core/status/status";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";

type Needs = Pick<
  Services,
  "access" | "source" | "catalog" | "erp" | "targetKind" | "changes" | "database" | "clientId" | "simulatorLoss"
>;

export interface VisitorStatus extends AppStatus {
  /** Who has signed in by name. One who is neither that nor the operator may only look. */
  person?: Person;
}

/** The state of the ERP and of its schema. */
export const feature = defineFeature({
  open: ({ access, source, catalog, erp, targetKind, changes, database, clientId, simulatorLoss }: Needs) => ({
    api: {
      health: {
        // It needs no sign-in, so it names neither the tenant nor the details of a failure.
        get: route({ access: "anyone", mcpOnly: true }).handler(() => {
          if (database.problem()) return Response.json({ status: "storage_failed" }, { status: 503 });
          const { loaded, problem } = catalog.status();
          if (loaded) return Response.json({ status: "ok", forms: loaded.forms, simulated: source().simulated });
          return Response.json({ status: problem?.kind ?? "loading" }, { status: 503 });
        }),
      },
      status: {
        get: route({ access: ["viewer", "person"], mcpOnly: true }).handler(
          ({ context: { operator, person } }): VisitorStatus => ({
            clientId,
            ...(operator && { storageProblem: database.problem(), simulatorLoss }),
            source: source(),
            catalog: catalog.status(),
            erp: erp.status(),
            operator,
            hasPassword: access.hasPassword,
            person,
            writable: targetKind.kind === "simulator" || targetKind.allowWrites,
          }),
        ),
      },
      "erp/retry": {
        post: route({ mcpOnly: true }).handler(() => {
          erp.retryLogin();
          if (!catalog.status().loaded) void catalog.refresh();
          changes.announce("rows");
        }),
      },
      "catalog/refresh": { post: route({ mcpOnly: true }).handler(() => void catalog.refresh()) },
    },
  }),
});
