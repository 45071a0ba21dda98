import { existsSync } from "node:fs";
import * as z from "zod";
import { stagingDir, swapInStaged } from "@/lib/core/client-folder/restore";
import { writeSnapshot } from "@/lib/core/client-folder/snapshot";
import type { ClientSwitcher } from "@/lib/core/client-folder/switcher";
import { Failure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";

interface Needs extends Pick<Services, "database"> {
  stateDir: string;
  clientDir: string;
  switcher: ClientSwitcher;
}

const input = z.strictObject({ id: z.uuid() });

/** The running app's part in `backup` and `restore`. The files stay on its disk, so both take access to its folder. */
export const feature = defineFeature({
  open: ({ database, stateDir, clientDir, switcher }: Needs) => ({
    api: {
      "backup/snapshot": {
        post: route({ mcpOnly: true, input }).handler(({ input: { id } }) => writeSnapshot(database, stateDir, id)),
      },
      "backup/restore": {
        post: route({ mcpOnly: true, switchesClient: true, input }).handler(({ input: { id } }) => {
          if (!existsSync(stagingDir(clientDir, id)))
            throw new Failure("not_found", localize("clientErrors.nothingStaged"), "Use the restore command.");
          return switcher.whileClosed(switcher.openId(), () => swapInStaged(clientDir, id));
        }),
      },
    },
  }),
});
