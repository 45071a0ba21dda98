import type { Row } from "@/lib/core/catalog/address";
import { CUSTOMER_NOT_DELETABLE } from "@/lib/simulator/server/model/refusals";
import type { Books, Card } from "./books";
import type { FormRules, RowWrite } from "./form";
import { TAXABLE } from "./prices";
import { IN_USE } from "./refusals";

interface CardForm<T extends Card> {
  list: "customers" | "vendors" | "parts" | "warehouses";
  /** The column of its code. */
  code: string;
  make(id: number, code: string, details: () => Row): T;
  defaults(write: RowWrite): Row;
  /** What else a write sets in the books. */
  saved?(write: RowWrite, card: T): void;
}

/** The number after the highest code that is a number. */
export function nextCode(cards: readonly Card[]): string {
  return String(
    1 + cards.reduce((most, { code }) => (/^\d{1,9}$/.test(code) ? Math.max(most, Number(code)) : most), 0),
  );
}

export function newCardValues({ books: { country }, now }: RowWrite): Row {
  const today = now.slice(0, 10);
  return {
    STATDES: country.status.active,
    CREATEDDATE: today,
    STATUSDATE: today,
    CODE: country.currency,
    TAXCODE: TAXABLE,
  };
}

/** What the forms of customers, vendors, parts and warehouses do on a write. */
export function cardRules<T extends Card>({ list, code, make, defaults, saved }: CardForm<T>): FormRules<T, object> {
  const cards = (books: Books): Card[] => books[list];
  return {
    defaults,
    refuseDelete: (_, { isInUse }) => (list === "customers" ? CUSTOMER_NOT_DELETABLE : isInUse ? IN_USE : undefined),
    create(write) {
      const all = cards(write.books);
      const details = { ...write.values };
      const card = make((all.at(-1)?.id ?? 0) + 1, String(details[code]), () => details);
      all.push(card);
      saved?.(write, card);
      return card;
    },
    update(write, card) {
      if (write.isChanged(code)) card.code = String(write.values[code]);
      saved?.(write, card);
    },
    remove({ books }, card) {
      cards(books).splice(cards(books).indexOf(card), 1);
    },
  };
}
