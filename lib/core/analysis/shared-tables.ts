import { LRUCache } from "lru-cache";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { isFailure } from "@/lib/core/errors/failure";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Proof } from "./definitions";
import { proveFlatForm } from "./flat-proof";
import { isRead, type TablePlan, type TableRows } from "./table";

/** Of all the tables of one query, and of all that are shared. As text, a line of an invoice takes about 150. */
export const MAX_CHARACTERS = 50_000_000;

const TABLE_LIFE_MS = 3 * 60_000;
const PROOF_LIFE_MS = 60 * 60_000;

/**
 * Tables that were read lately. Only callers with the same catalogue share one, and a role from which anything is
 * hidden has a catalogue of its own.
 */
export interface SharedTables {
  id(catalog: Catalog, plan: TablePlan): string;
  get(id: string): TableRows | undefined;
  /** What another caller has read of it so far, from where a second can go along with the first. */
  getUnderWay(id: string): TableRows | undefined;
  /** Keeps it, unless `drop` was called since its reading began. One that is not whole is kept only until `leave`. */
  offer(id: string, rows: TableRows): void;
  leave(id: string): void;
  drop(): void;
  isProved(queryContext: QueryContext, proof: Proof): Promise<boolean>;
}

/** `isKnownGood` tells what `doctor` found of a flat form. One that it did not settle is tried when it is needed. */
export function createSharedTables(isKnownGood: (flat: string) => boolean | undefined): SharedTables {
  const tables = new LRUCache<string, TableRows>({ max: 200, maxSize: MAX_CHARACTERS, ttl: TABLE_LIFE_MS });
  const underWay = new Map<string, TableRows>();
  const proofs = new LRUCache<string, boolean>({ max: 200, ttl: PROOF_LIFE_MS });
  const views = new WeakMap<Catalog, number>();
  let viewCount = 0;
  let droppedAt = "";

  function idIn(catalog: Catalog, subject: object): string {
    if (!views.has(catalog)) views.set(catalog, ++viewCount);
    return JSON.stringify([views.get(catalog), subject]);
  }

  return {
    id: (catalog, { table }) => idIn(catalog, table),
    get: (id) => tables.get(id),
    getUnderWay: (id) => underWay.get(id),
    offer(id, rows) {
      if (rows.readAt <= droppedAt) return;
      if (isRead(rows)) tables.set(id, rows, { size: rows.characters + id.length });
      else underWay.set(id, rows);
    },
    leave: (id) => void underWay.delete(id),
    drop() {
      droppedAt = new Date().toISOString();
      tables.clear();
      underWay.clear();
    },
    async isProved(queryContext, proof) {
      const id = idIn(queryContext.catalog, proof);
      const known = isKnownGood(proof.flat) ?? proofs.get(id);
      if (known !== undefined) return known;
      try {
        const isProved = await proveFlatForm(queryContext, proof);
        proofs.set(id, isProved, { ttl: isProved ? PROOF_LIFE_MS : TABLE_LIFE_MS });
        return isProved;
      } catch (error) {
        if (!isFailure(error, "form_closed", "erp_refused", "unknown_form")) throw error;
        proofs.set(id, false, { ttl: TABLE_LIFE_MS });
        return false;
      }
    },
  };
}
