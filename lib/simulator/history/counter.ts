import type { Warehouse } from "../erp/books";
import { addPickedLines, finalise, openDocument } from "../erp/operations";
import { sellingPrice } from "../erp/prices";
import { onHand } from "../erp/stock";
import { money } from "../erp/totals";
import { type Item, roundNicely } from "./demand";
import { costToday, type HistoryRun, priceLevel } from "./run";
import type { Sales } from "./sales";
import type { Supply } from "./supply";

/** The branches keep only so many of the best sellers. */
const RANGE = 15;

/** Returns what makes one sale at a branch's counter, and first sends the branch more goods if it has run out. */
export function startCounter(run: HistoryRun, sales: Sales, supply: Supply): () => void {
  const { books, calendar, country, main, parts } = run;
  const sites = books.warehouses.slice(0, run.business.sites.length);
  const range = run.items
    .filter((item) => item.weight > 0 && item !== parts.short && item !== parts.dead)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, RANGE);
  const handful = ({ usual }: Item): number => roundNicely(usual / 6);

  function restock(branch: Warehouse): void {
    const low = range.filter((item) => onHand(item.part, branch) < handful(item) && onHand(item.part, main) > 0);
    if (low.length === 0) return;
    const given = { DETAILS: country.notes.branchRestock };
    const transfer = openDocument(books, "transfer", calendar.today, { from: main, to: branch, given });
    for (const item of low) {
      const { part } = item;
      const cost = costToday(run, part);
      addPickedLines(transfer, {
        part,
        quantity: handful(item) * (part.shelfLifeDays ? 2 : 4),
        price: cost,
        discountPercent: 0,
        cost,
      });
      supply.review(part);
    }
    finalise(books, transfer);
  }

  return () => {
    const { random } = run;
    const from = random.pick(sites);
    const wanted = [...new Set([random.pick(range), random.pick(range)])];
    if (from !== main && wanted.some((item) => onHand(item.part, from) < handful(item))) restock(from);
    const items = wanted.filter(({ part }) => onHand(part, from) > 0);
    if (items.length === 0) return;
    const invoice = openDocument(books, "counterInvoice", calendar.today, {
      party: sales.pickBuyer(true).customer,
      from,
    });
    invoice.settledDay = calendar.today;
    // Only a final one takes its goods from the stock, and the goods have to be picked line by line.
    finalise(books, invoice);
    for (const item of items) {
      const { part } = item;
      const price = money(sellingPrice(invoice, part) * priceLevel(run, part));
      addPickedLines(invoice, { part, quantity: handful(item), price, discountPercent: 0, cost: costToday(run, part) });
      supply.review(part);
    }
  };
}
