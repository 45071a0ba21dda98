import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { describePermissions, type PermissionsNeeds } from "./permissions";

/** What each role may do. */
export const feature = defineFeature({
  pages: [{ path: "/permissions", id: "permissions" }],
  open: (needs: PermissionsNeeds) => ({
    api: { permissions: { get: route({ access: "viewer", mcpOnly: true }).handler(() => describePermissions(needs)) } },
  }),
});
