import type { Audiences } from "@/lib/core/auth/audience";
import type { Messages } from "@/messages";
import type { Routes } from "./route";

/** An entry of the Tools menu. `--mcp-only` serves no page but those of its features. */
export interface FeaturePage {
  path: string;
  /** Names its title in `shell.pages`. */
  id: keyof Messages["shell"]["pages"];
  /** Who may open it, and finds it in the menu. By default viewers, and no person. */
  access?: Audiences;
}

/** A feature as one client runs it. It may hold more, for the features that build on it. */
export interface OpenFeature {
  api: Routes;
  /** Ends its work, which must not outlive the client's database. */
  close?(): Promise<void> | void;
}

/** Gives another feature of the same client, opening it first if need be. */
export type UseFeature = <Open extends OpenFeature>(feature: Feature<never, Open>) => Open;

/** `Needs` is the part of a client that it works with. */
export interface Feature<Needs, Open extends OpenFeature = OpenFeature> {
  pages?: readonly FeaturePage[];
  open: (needs: Needs, use: UseFeature) => Open;
}

export function defineFeature<Needs, Open extends OpenFeature>(feature: Feature<Needs, Open>): Feature<Needs, Open> {
  return feature;
}
