import { join } from "node:path";
import * as z from "zod";
import { findClientFolder, PROFILE_FILE, STARTING_CLIENT } from "@/lib/core/client-folder/folder";
import { snapshotClosed, type TakeSnapshot, writeSnapshot } from "@/lib/core/client-folder/snapshot";
import type { ClientSwitcher } from "@/lib/core/client-folder/switcher";
import { Failure } from "@/lib/core/errors/failure";
import type { RefusedLogin } from "@/lib/core/odata/login-memory";
import { readProfile } from "@/lib/core/policy/profile";
import type { Services } from "@/lib/core/services";
import { keyValueStore } from "@/lib/core/store/key-value-store";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { download, route } from "@/lib/features/route";
import type { ClientMaker } from "./client-maker";
import { createClient, readMetadata } from "./create";
import { loginSchema, newClientSchema, sheetSchema, uploadSchema } from "./input";
import { listClients } from "./listing";
import { parseLogin, saveLogin, testLogin } from "./login";
import { archiveClient, copyClient, unarchiveClient } from "./manage";
import { readUpload } from "./upload";

export interface ClientsNeeds extends Pick<Services, "database"> {
  dataDir: string;
  stateDir: string;
  switcher: ClientSwitcher;
  loadClientMaker(): Promise<ClientMaker>;
}

const byId = z.strictObject({ id: z.string() });

/** The consultant's clients: making, opening, copying and moving them. */
export const feature = defineFeature({
  pages: [{ path: "/clients", id: "clients", access: "operator" }],
  open({ dataDir, stateDir, database, switcher, loadClientMaker }: ClientsNeeds) {
    const refused = keyValueStore<RefusedLogin>(database, "refused-test-login");
    const takeSnapshot: TakeSnapshot = (dir, id) =>
      dir === stateDir ? writeSnapshot(database, dir, id) : snapshotClosed(dir, id);
    return {
      api: {
        clients: {
          get: route().handler(() => listClients(dataDir, switcher)),
          post: route({ input: newClientSchema }).handler(async ({ input }) => ({
            id: await createClient(dataDir, await loadClientMaker(), input),
          })),
        },
        "clients/open": {
          post: route({ switchesClient: true, input: byId }).handler(({ input: { id } }) => {
            if (id !== STARTING_CLIENT) findClientFolder(dataDir, id);
            return switcher.open(id);
          }),
        },
        "clients/sheet": {
          post: route({ input: sheetSchema.extend({ trade: z.string() }) }).handler(async ({ input }) =>
            (await loadClientMaker()).previewSheet(input.trade, input),
          ),
        },
        "clients/metadata": {
          post: route({ input: uploadSchema }).handler(({ input }) => ({ forms: readMetadata(input).forms })),
        },
        "clients/login/test": {
          post: route({ input: loginSchema }).handler(async ({ input, context }) =>
            testLogin((await loadClientMaker()).reachTenant(parseLogin(input)), refused, context.signal),
          ),
        },
        "clients/login": {
          post: route({ switchesClient: true, input: byId.extend({ token: loginSchema.shape.token }) }).handler(
            ({ input: { id, token } }) => {
              const folder = findClientFolder(dataDir, id);
              const login = parseLogin({ address: readProfile(join(folder, PROFILE_FILE)).tenant ?? "", token });
              return switcher.whileClosed(id, () => {
                saveLogin(folder, login);
                return () => undefined;
              });
            },
          ),
        },
        "clients/copy": {
          post: route({ input: byId.extend({ name: z.string() }) }).handler(({ input }) => ({
            id: copyClient(dataDir, input.id, input.name),
          })),
        },
        "clients/archive": {
          post: route({ input: byId }).handler(({ input: { id } }) => {
            if (id === switcher.openId()) throw new Failure("invalid_input", localize("clientErrors.isOpen"), "");
            archiveClient(dataDir, id);
          }),
          delete: route({ input: byId }).handler(({ input }) => unarchiveClient(dataDir, input.id)),
        },
        "clients/file": {
          get: route({ input: byId }).handler(async ({ input: { id } }) => {
            const { packBackup } = await import("@/lib/core/client-folder/backup");
            const bytes = await packBackup(findClientFolder(dataDir, id), { client: id }, takeSnapshot);
            return download(new Uint8Array(bytes), "application/zip", `${id}.showroom.zip`);
          }),
          post: route({ input: uploadSchema }).handler(async ({ input }) => {
            const { readBackup } = await import("@/lib/core/client-folder/backup");
            const { addFromBackup } = await import("./from-backup");
            return { id: addFromBackup(dataDir, input.name, readBackup(input.name, readUpload(input, "client"))) };
          }),
        },
      },
    };
  },
});
