import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { expect } from "vitest";
import { LANGUAGES } from "@/lib/core/text/language";
import { SHIPPED, startDemo, travelTo } from "./demo";
import { createDemoCompany } from "./demo-company";

export const NAMES = readdirSync(SHIPPED)
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => parse(file).name);

/** These read whole books, which takes longer. */
export const MONEY = ["collections", "quiet-customer", "shortage", "margin"];
export const OTHERS = NAMES.filter((name) => !MONEY.includes(name));

export function demoOn(day: string, options = {}, company = {}) {
  travelTo(day);
  return startDemo(() => createDemoCompany({ today: day, ...company }), options);
}

export async function expectToPass({ play, demo }, names: string[], language = "en") {
  for (const name of names) {
    const { status, problem } = await play(demo.find(name), language);
    expect({ name, status, problem }).toEqual({ name, status: "passed" });
  }
}

/** Plays it in each language, the second time on what the first left, and gives all that was said in English. */
export async function expectToRead(showroom, name: string) {
  for (const language of LANGUAGES) {
    await expectToPass(showroom, [name], language);
    const said = showroom.said(language).join("\n");
    expect(said).toMatch(language === "he" ? /[א-ת]{3}/ : /[a-z]{3}/);
    expect(said).not.toMatch(/\{\{|\{%|undefined|NaN/);
  }
  return showroom.said("en").join("\n");
}
