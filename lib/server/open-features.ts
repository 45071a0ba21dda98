import type { Feature, FeaturePage, OpenFeature, UseFeature } from "@/lib/features/define-feature";
import type { Routes } from "@/lib/features/route";
import { FEATURES, type FeatureNeeds, type ListedFeature } from "./features";

export interface OpenFeatures {
  routes: Routes;
  pages: FeaturePage[];
  use: UseFeature;
  close(): Promise<void>;
}

export function loadFeatures(mcpOnly = false): Promise<ListedFeature[]> {
  const wanted = FEATURES.filter((entry) => entry.mcpOnly || !mcpOnly);
  return Promise.all(wanted.map(async ({ load }) => (await load()).feature));
}

/** Opens each feature once, after those that it uses, and closes them in the reverse order. */
export function openFeatures(features: Feature<FeatureNeeds>[], needs: FeatureNeeds): OpenFeatures {
  const opened = new Map<Feature<never>, OpenFeature>();
  function use<Open extends OpenFeature>(wanted: Feature<never, Open>): Open {
    const feature = features.find((listed) => Object.is(listed, wanted));
    if (!feature) throw new Error("A feature uses one that is not loaded.");
    if (!opened.has(feature)) opened.set(feature, feature.open(needs, use));
    return opened.get(feature) as Open;
  }

  const routes: Routes = {};
  for (const [address, methods] of features.flatMap((feature) => Object.entries(use(feature).api))) {
    if (Object.hasOwn(routes, address)) throw new Error(`Two features serve /api/${address}.`);
    routes[address] = methods;
  }
  return {
    routes,
    pages: features.flatMap(({ pages = [] }) => pages),
    use,
    async close() {
      for (const feature of [...opened.values()].reverse()) await feature.close?.();
    },
  };
}
