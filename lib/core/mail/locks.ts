import type { Caller } from "@/lib/core/auth/clients";
import type { Database } from "@/lib/core/store/database";
import type { Localized } from "@/lib/core/text/language";

/** The call that closed a token's mail. */
export interface SensitiveRead {
  call: number;
  /** FORM or FORM.FIELD. */
  what: string;
  sentence: Localized;
}

export interface MailLock extends SensitiveRead {
  tokenId: string;
  holder: string;
  role: string;
  at: string;
}

/** Every method is synchronous, so no mail can slip in between a check and a read's answer. */
export interface MailLocks {
  /** The read that closed this token's mail, or one that is under way and is about to. */
  closedBy(tokenId: string): SensitiveRead | undefined;
  /** Keeps the mail closed while a read is under way. Returns the way to let go. */
  hold(tokenId: string, read: SensitiveRead): () => void;
  /** On the disk when it returns. False if an earlier read had closed it. */
  close(caller: Caller, read: SensitiveRead): boolean;
  /** Oldest first. */
  list(): MailLock[];
  /** For the operator alone. Without a token, everyone's. */
  clear(tokenId?: string): void;
}

export function openMailLocks(database: Database, onChange: () => void): MailLocks {
  const underWay = new Map<SensitiveRead, string>();
  const select = (rest: string, ...parameters: string[]): MailLock[] =>
    database
      .all<{ lock: string }>(`SELECT lock FROM mail_locks ${rest}`, ...parameters)
      .map(({ lock }) => JSON.parse(lock));

  function stored(tokenId: string): SensitiveRead | undefined {
    const [lock] = select("WHERE token = ?", tokenId);
    return lock && { call: lock.call, what: lock.what, sentence: lock.sentence };
  }

  return {
    closedBy: (tokenId) => stored(tokenId) ?? [...underWay].find(([, token]) => token === tokenId)?.[0],
    hold(tokenId, read) {
      underWay.set(read, tokenId);
      return () => underWay.delete(read);
    },
    close({ tokenId, holder, role }, read) {
      if (stored(tokenId)) return false;
      const lock: MailLock = { ...read, tokenId, holder, role: role.name, at: new Date().toISOString() };
      database.durably(() => database.run("INSERT INTO mail_locks VALUES (?, ?)", tokenId, JSON.stringify(lock)));
      onChange();
      return true;
    },
    list: () => select("ORDER BY rowid"),
    clear(tokenId) {
      database.run("DELETE FROM mail_locks WHERE token = coalesce(?, token)", tokenId ?? null);
      onChange();
    },
  };
}
