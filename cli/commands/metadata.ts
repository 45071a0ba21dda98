import type { Command } from "commander";
import { schemaProgress, showProgress, stopped } from "@/cli/app/progress";
import { type TenantFlags, tenantCommand, withTenant } from "@/cli/app/tenant-command";
import { outFile } from "@/cli/arguments/out-file";

interface Flags extends TenantFlags {
  out: string;
  json?: boolean;
}

export function metadataCommand(): Command {
  return tenantCommand("metadata")
    .description("save the tenant's schema, and no rows; --metadata FILE then serves it from the simulator")
    .requiredOption("--out <file>", "where to save it; the file is replaced only by a whole schema")
    .option("--json", "report as JSON")
    .action(async ({ out, json, ...flags }: Flags) => {
      const save = outFile(out);
      const { text, forms } = await withTenant(flags, async (app) => {
        const download = app.api["workbench/metadata"].post();
        let ended = false;
        void Promise.allSettled([download]).then(() => {
          ended = true;
        });
        await showProgress(app, async () => (ended ? undefined : schemaProgress(app)));
        if (app.interrupted.aborted) throw stopped("Nothing was saved.");
        return download;
      });
      save(text);
      const format = text.trimStart().startsWith("<") ? "xml" : "json";
      const bytes = Buffer.byteLength(text);
      console.log(
        json
          ? JSON.stringify({ file: out, format, forms, bytes }, null, 2)
          : `Saved ${forms} forms to ${out} (${format.toUpperCase()}, ${Math.ceil(bytes / 1000)} KB).`,
      );
    });
}
