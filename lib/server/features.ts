/**
 * Every feature, in the order of the Tools menu. `--mcp-only` loads only those that are marked for it, so a new one is
 * absent from a server that was handed over.
 */
export const FEATURES = [
  { load: () => import("@/lib/features/status/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/panel/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/forms/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/home/feature") },
  { load: () => import("@/lib/features/clients/feature") },
  { load: () => import("@/lib/features/client-settings/feature") },
  { load: () => import("@/lib/features/backup/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/chat/feature") },
  { load: () => import("@/lib/features/scenarios/feature") },
  { load: () => import("@/lib/features/meeting/feature") },
  { load: () => import("@/lib/features/reports/feature") },
  { load: () => import("@/lib/features/replay/feature") },
  { load: () => import("@/lib/features/authoring/feature") },
  { load: () => import("@/lib/features/export/feature") },
  { load: () => import("@/lib/features/video/feature") },
  { load: () => import("@/lib/features/proposal/feature") },
  { load: () => import("@/lib/features/connect/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/people/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/permissions/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/inbox/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/journal/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/requests/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/copy/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/usage/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/outbox/feature") },
  { load: () => import("@/lib/features/lab/feature") },
  { load: () => import("@/lib/features/diagnostics/feature"), mcpOnly: true },
  { load: () => import("@/lib/features/workbench/feature") },
];

export type ListedFeature = Awaited<ReturnType<(typeof FEATURES)[number]["load"]>>["feature"];

/** What the features together need of a client. */
export type FeatureNeeds = Intersection<Parameters<ListedFeature["open"]>[0]>;

/** The routes of all the features. */
export type Api = Intersection<ReturnType<ListedFeature["open"]>["api"]>;

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
