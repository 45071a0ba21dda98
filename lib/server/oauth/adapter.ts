import type { Adapter, AdapterPayload } from "oidc-provider";
import { digest } from "@/lib/core/auth/secrets";
import type { Database } from "@/lib/core/store/database";

// Anyone may register a client or begin a request, so only the latest of those that nobody has accepted are kept.
const MOST_UNCLAIMED = 1000;
const DROP_UNCLAIMED = `
  DELETE FROM oauth WHERE rowid IN (
    SELECT rowid FROM oauth WHERE model = ? AND person IS NULL AND coalesce(payload ->> 'client_id', '') NOT IN (
      SELECT payload ->> 'clientId' FROM oauth WHERE model = 'Grant'
    ) ORDER BY rowid DESC LIMIT -1 OFFSET ${MOST_UNCLAIMED}
  )`;

const nothing = async (): Promise<undefined> => undefined;

/** Keeps one of the OAuth server's models in SQLite. A token is its own id, so only a hash of an id is stored. */
export function createAdapter(database: Database, model: string): Adapter {
  return {
    async upsert(id, { jti: _, ...payload }, expiresIn) {
      // People have a session of ours. Without a second one, each request asks whoever is signed in now.
      if (model === "Session") return;
      const grant = model === "Grant" ? id : payload.grantId;
      const expiresAt = expiresIn ? Date.now() + expiresIn * 1000 : null;
      database.durably(() => {
        database.run("DELETE FROM oauth WHERE expires_at <= ?", Date.now());
        database.run(
          "INSERT OR REPLACE INTO oauth (model, hash, person, grant_id, expires_at, payload) VALUES (?, ?, ?, ?, ?, ?)",
          ...[model, digest(id), payload.accountId ?? null, grant ?? null, expiresAt, JSON.stringify(payload)],
        );
        if (!payload.accountId) database.run(DROP_UNCLAIMED, model);
      });
    },
    async find(id) {
      const sql = "SELECT payload FROM oauth WHERE model = ? AND hash = ?";
      const stored = database.get<{ payload: string }>(sql, model, digest(id));
      return stored && { ...(JSON.parse(stored.payload) as AdapterPayload), jti: id };
    },
    async consume(id) {
      const sql =
        "UPDATE oauth SET payload = json_set(payload, '$.consumed', unixepoch()) WHERE model = ? AND hash = ?";
      database.run(sql, model, digest(id));
    },
    async destroy(id) {
      database.durably(() => database.run("DELETE FROM oauth WHERE model = ? AND hash = ?", model, digest(id)));
    },
    async revokeByGrantId(grant) {
      database.durably(() => database.run("DELETE FROM oauth WHERE model = ? AND grant_id = ?", model, grant));
    },
    findByUid: nothing,
    findByUserCode: nothing,
  };
}
