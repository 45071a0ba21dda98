import type { Component, Part } from "../books";
import { findCard } from "../books";
import { isoDate } from "../days";
import { cardValue } from "../document-cells";
import { defineForm, type RowWrite } from "../form";
import { NO_QUANTITY, OWN_COMPONENT } from "../refusals";
import { refuseUnknown } from "../rules";
import { amount } from "../totals";
import { PART_KEPT, PART_RULES } from "./logpart";

function contains(part: Part, other: Part): boolean {
  return part === other || part.components.some((component) => contains(component.part, other));
}

function planned({ books, values }: RowWrite<Part>): Component | undefined {
  const part = findCard(books.parts, values.SONNAME);
  return part && { part, quantity: amount(values.SONQUANT) };
}

const PARTARC = defineForm<Component, Part>({
  name: "PARTARC",
  key: "RVFROMDATE ACT SON SONACT",
  columns: "SONNAME:22* TYPE:1! SONDES:59! SONQUANT:16.3 UNITNAME:3! RVFROMDATE:date ACT:int SON:int SONACT:int",
  list: (_, { components }) => components,
  isLive: true,
  kept: {
    SONNAME: ({ part }) => part.code,
    SON: ({ part }) => part.id,
    SONDES: ({ part }) => cardValue(part, "PARTDES"),
    TYPE: ({ part }) => cardValue(part, "TYPE"),
    UNITNAME: ({ part }) => cardValue(part, "UNITNAME"),
    SONQUANT: ({ quantity }) => quantity,
    RVFROMDATE: (_, { pricesSince }) => isoDate(pricesSince),
    ACT: () => 0,
    SONACT: () => 0,
  },
  rules: {
    check(write) {
      const { books, parent, values } = write;
      const component = planned(write);
      if (!component) return refuseUnknown("PARTARC", "SONNAME", values.SONNAME ?? "", "LOGPART");
      Object.assign(values, { RVFROMDATE: isoDate(books.pricesSince), ACT: 0, SON: component.part.id, SONACT: 0 });
      if (contains(component.part, parent)) return OWN_COMPONENT;
      return component.quantity > 0 ? undefined : NO_QUANTITY;
    },
    create(write) {
      const component = planned(write) as Component;
      component.part.isInUse = true;
      write.parent.components.push(component);
      return component;
    },
    update: (write, component) => Object.assign(component, planned(write)),
    remove: ({ parent: { components } }, component) => components.splice(components.indexOf(component), 1),
  },
});

/** The same parts as LOGPART, as engineering sees them: with their bills of materials. */
export const PART = defineForm<Part>({
  name: "PART",
  key: "PARTNAME",
  columns: `PARTNAME:22* TYPE:1 PARTDES:59* EPARTDES:59 STATDES:12 OWNERLOGIN:20 PUNITNAME:3 UNITNAME:3 FAMILYNAME:8
    CREATEDDATE:date! BARCODE:22`,
  list: ({ parts }) => parts,
  isLive: true,
  kept: PART_KEPT,
  details: (part) => part.details(),
  subforms: [PARTARC],
  rules: PART_RULES,
});
