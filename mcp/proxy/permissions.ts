import type { Permissions } from "@/lib/manifest/permissions";
import type { Services } from "@/lib/services";
import { isHeldBack } from "../own-checks";
import { TOOLS } from "../tools";
import { ownManifest, reachOf } from "./own-manifest";

export function permissionsOf({ erpHost, profile, verifier, tenancy }: Services): Permissions {
  const roles = [...profile.roles.values()];
  const simulated = tenancy.kind === "simulator";
  return {
    manifest: ownManifest(erpHost),
    tools: TOOLS.map(({ listing }) => ({
      name: listing.name,
      title: listing.title ?? listing.name,
      reach: reachOf(listing),
      roles: roles.filter(({ tools }) => tools.includes(listing.name)).map(({ name }) => name),
      heldBack: isHeldBack(verifier, listing),
    })),
    roles: roles.map(({ name, writes }) => ({ name, writes })),
    levels: verifier.levels,
    signedBy: profile.verification.manifest?.signature?.key,
    erpHost,
    simulated,
    writable: simulated || tenancy.allowWrites,
  };
}
