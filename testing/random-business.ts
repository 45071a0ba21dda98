import * as z from "zod";
import { readYamlFile } from "@/lib/core/input/yaml-file";
import { businessSchema } from "@/lib/simulator/business/schema";
import { seeded } from "@/lib/simulator/erp/random";
import { BUSINESSES } from "./demo-company";

/** A business like one of the shipped, with lists of its own in which any value but a name may be missing. */
export function randomBusiness(seed: number, rows?: number) {
  const random = seeded("business", seed);
  const maybe = <T>(value: T) => (random.chance(0.5) ? value : undefined);
  const list = <T>(make: (index: number) => T) =>
    Array.from({ length: rows ?? random.pick([5, 6, 12, 40, 300]) }, (_, index) => make(index));
  const firm = (index: number) => ({
    name: `Firm <${index % 290}> & "בניו"`,
    code: maybe(`00${index}`),
    town: maybe("חיפה"),
    contact: maybe("דן"),
  });
  const hasFamilies = random.chance(0.6);
  const parts = list((index) => {
    const price = random.pick([0.35, 4.9, 18, 240, 12_500]);
    return {
      name: `Part ${index}`,
      code: maybe(`0${index}/A`),
      family: hasFamilies ? maybe(`Family ${random.int(1, 4)}`) : undefined,
      unit: maybe('ק"ג'),
      price: maybe(price),
      cost: maybe(Math.round(price * 62) / 100),
      vendor: random.chance(0.2) ? `Vendor ${random.int(1, 3)}` : undefined,
      shelf_life_days: random.chance(0.15) ? random.pick([20, 90, 400]) : undefined,
    };
  });
  const like = readYamlFile(`demos/businesses/${random.pick(BUSINESSES)}.yaml`, z.looseObject({}));
  return businessSchema.parse({ ...like, parts, customers: list(firm), vendors: maybe(list(firm)) });
}
