import { createContext, use } from "react";
import type { Branding } from "@/lib/core/policy/branding";

export const BrandingContext = createContext<Branding>({ language: "he" });

export function useBranding(): Branding {
  return use(BrandingContext);
}

/** The page's colour variables that a profile changes. Each of its two colours brings its own shades. */
function colorVariables({ colors: { bar, accent } = {} }: Branding): Record<string, string> {
  return {
    ...(bar && { "--slate": bar, "--slate-deep": `color-mix(in srgb, ${bar} 76%, black)` }),
    ...(accent && {
      "--accent-strong": accent,
      "--accent": `oklch(from ${accent} 72% c h)`,
      "--accent-soft": `color-mix(in srgb, ${accent} 9%, white)`,
    }),
  };
}

export function applyColors(branding: Branding): void {
  for (const [name, color] of Object.entries(colorVariables(branding)))
    document.documentElement.style.setProperty(name, color);
}
