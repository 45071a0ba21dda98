import type { Balance, Document, Lot, Part, Warehouse } from "./books";
import type { Day } from "./days";
import { DOCUMENT_KINDS } from "./document-kinds";
import { roundQuantity } from "./totals";

export interface Movement {
  part: Part;
  lot?: Lot | undefined;
  quantity: number;
  from: Warehouse | undefined;
  to: Warehouse | undefined;
}

export function movesStock({ kind, isCancelled, isFinal }: Document): boolean {
  const { moves } = DOCUMENT_KINDS[kind];
  return !isCancelled && (moves === "atOnce" || (moves === "whenFinal" && isFinal));
}

function findBalance(part: Part, warehouse: Warehouse, lot: Lot | undefined): Balance | undefined {
  for (const balance of part.balances) if (balance.warehouse === warehouse && balance.lot === lot) return balance;
  return undefined;
}

export function addStock(part: Part, warehouse: Warehouse, lot: Lot | undefined, quantity: number, day: Day): void {
  const balance = findBalance(part, warehouse, lot);
  if (balance) {
    balance.quantity = roundQuantity(balance.quantity + quantity);
    balance.lastDay = Math.max(balance.lastDay, day);
    if (balance.quantity === 0) part.balances.splice(part.balances.indexOf(balance), 1);
  } else if (quantity !== 0) part.balances.push({ part, warehouse, lot, quantity, lastDay: day });
}

/** In one warehouse, or in all. */
export function onHand(part: Part, warehouse?: Warehouse): number {
  let sum = 0;
  for (const balance of part.balances) if (!warehouse || balance.warehouse === warehouse) sum += balance.quantity;
  return roundQuantity(sum);
}

/** The order in which a warehouse gives a part out: the lot that expires first goes first. */
export function pickingOrder(part: Part, warehouse: Warehouse | undefined): Balance[] {
  const held = part.balances.filter((balance) => balance.warehouse === warehouse);
  return held.length < 2 ? held : held.sort((a, b) => (a.lot?.expiryDay ?? 0) - (b.lot?.expiryDay ?? 0));
}

/** A lot that the part does not have yet. It is registered with the first line that names it. */
export function nextLot(part: Part, expiryDay: Day, name?: string): Lot {
  const id = part.lots.length + 1;
  return { id, name: name ?? `L${part.id}-${String(id).padStart(3, "0")}`, expiryDay };
}

export interface Shortage {
  part: Part;
  warehouse: Warehouse;
  available: number;
}

/** A balance that would fall below zero if `undone` were taken back and `made` carried out. */
export function findShortage(undone: readonly Movement[], made: readonly Movement[]): Shortage | undefined {
  const changes = new Map<string, Omit<Balance, "lastDay">>();
  function add({ part, lot }: Movement, warehouse: Warehouse | undefined, quantity: number): void {
    if (!warehouse) return;
    const key = `${part.id} ${warehouse.id} ${lot?.id}`;
    changes.set(key, { part, warehouse, lot, quantity: quantity + (changes.get(key)?.quantity ?? 0) });
  }
  for (const movement of [...undone.map((each) => ({ ...each, quantity: -each.quantity })), ...made]) {
    add(movement, movement.from, -movement.quantity);
    add(movement, movement.to, movement.quantity);
  }
  for (const { part, warehouse, lot, quantity } of changes.values()) {
    const available = findBalance(part, warehouse, lot)?.quantity ?? 0;
    if (quantity < 0 && roundQuantity(available + quantity) < 0) return { part, warehouse, available };
  }
  return undefined;
}
