import { addressId } from "@/lib/core/catalog/address";
import type { Write } from "./write";

/** Gives writes their turns: one at a time on a document, and none while the company is being reset. */
export interface KeyedMutex {
  /** `shared` names turns that it needs beside its document's. */
  take(write: Write, shared: string[], work: () => Promise<unknown>): Promise<unknown>;
  takeAll(work: () => Promise<unknown>): Promise<unknown>;
}

/** A rule can read a document's header and all its lines, so they share a turn. So do a form's new rows. */
export function getDocumentId({ parents: [top], action, form, key = {} }: Write): string {
  return top || action === "update" ? addressId({ parents: [], ...(top ?? { form, key }) }) : form;
}

export function createKeyedMutex(): KeyedMutex {
  const last = new Map<string, Promise<unknown>>();
  let barrier: Promise<unknown> = Promise.resolve();
  return {
    take(write, shared, work) {
      const ids = [getDocumentId(write), ...shared];
      const done = Promise.allSettled([barrier, ...ids.map((id) => last.get(id))])
        .then(work)
        .finally(() => {
          for (const id of ids) if (last.get(id) === done) last.delete(id);
        });
      for (const id of ids) last.set(id, done);
      return done;
    },
    takeAll(work) {
      barrier = Promise.allSettled([barrier, ...last.values()]).then(work);
      return barrier;
    },
  };
}
