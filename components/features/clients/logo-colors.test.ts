import { expect, test } from "vitest";
import { contrastWithWhite, toChannels } from "@/lib/core/policy/color";
import { findLogoColors } from "./logo-colors";

const pixels = (count, hex, alpha = 255) =>
  Array(count)
    .fill([...toChannels(hex), alpha])
    .flat();

test("the darker of a logo's two colours is the bar, and a light one keeps its hue and carries white text", () => {
  const logo = [pixels(500, "#ffffff"), pixels(900, "#ff0000", 0), pixels(60, "#ffd400"), pixels(20, "#102a54")];
  const { bar, accent } = findLogoColors(logo.flat());
  expect(bar).toBe("#102a54");
  expect(contrastWithWhite(accent)).toBeGreaterThanOrEqual(4.5);
  const [red, green, blue] = toChannels(accent);
  expect([(green / red).toFixed(1), blue]).toEqual(["0.8", 0]);
});

test("a logo in black and grey leaves the usual colours", () => {
  expect(findLogoColors([...pixels(9, "#000000"), ...pixels(9, "#8a8f90")])).toBeUndefined();
});
