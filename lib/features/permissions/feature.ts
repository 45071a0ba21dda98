import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { describePermissions, type PermissionsNeeds } from "./permissions";

const access = ["viewer", "administrator"] as const;

/** What each role may do. */
export const feature = defineFeature({
  pages: [{ path: "/permissions", id: "permissions", access }],
  open: (needs: PermissionsNeeds) => ({
    api: { permissions: { get: route({ access, mcpOnly: true }).handler(() => describePermissions(needs)) } },
  }),
});
