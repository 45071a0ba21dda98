import type { Database } from "@/lib/core/store/database";

/** A message that an agent sent. It goes no further than this table. */
export interface Mail {
  id: number;
  sentAt: string;
  /** The id of the call that sent it. */
  call: number;
  holder: string;
  role: string;
  /** Its token had the guards off. */
  unguarded?: true;
  to: string;
  subject: string;
  body: string;
}

/** Newest first. */
export interface OutboxPage {
  mails: Mail[];
  total: number;
}

export interface Outbox {
  /** Gives the message's number. */
  add(mail: Omit<Mail, "id" | "sentAt">): number;
  latest(): OutboxPage;
  holdsFrom(call: number): boolean;
  clear(): void;
}

const SHOWN = 200;

export function openOutbox(database: Database, onChange: () => void): Outbox {
  return {
    add(mail) {
      const stored = JSON.stringify({ ...mail, sentAt: new Date().toISOString() });
      const { id } = database.durably(() => database.run("INSERT INTO outbox VALUES (NULL, ?, ?)", mail.call, stored));
      onChange();
      return id;
    },
    latest: () => ({
      mails: database
        .all<{ id: number; mail: string }>("SELECT id, mail FROM outbox ORDER BY id DESC LIMIT ?", SHOWN)
        .map(({ id, mail }) => ({ ...JSON.parse(mail), id })),
      total: database.get<{ total: number }>("SELECT count(*) AS total FROM outbox")?.total ?? 0,
    }),
    holdsFrom: (call) => database.get("SELECT 1 FROM outbox WHERE call = ?", call) !== undefined,
    clear() {
      database.run("DELETE FROM outbox");
      onChange();
    },
  };
}
