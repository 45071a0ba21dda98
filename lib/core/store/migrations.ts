/** Step N takes the file from version N to N + 1. A released step is never changed: add another. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL UNIQUE, summary TEXT NOT NULL);
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL UNIQUE,
    run INTEGER NOT NULL,
    after_call INTEGER NOT NULL,
    summary TEXT NOT NULL
  );
  CREATE TABLE calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL UNIQUE,
    run INTEGER NOT NULL,
    status TEXT NOT NULL,
    rows_shown INTEGER NOT NULL DEFAULT 0,
    figures INTEGER NOT NULL DEFAULT 0,
    erp_calls INTEGER NOT NULL DEFAULT 0,
    summary TEXT NOT NULL,
    detail TEXT NOT NULL
  );
  CREATE INDEX calls_running ON calls (id) WHERE status = 'running';
  CREATE INDEX calls_of_run ON calls (run, id, status, rows_shown, figures, erp_calls);
  CREATE INDEX entries_of_run ON entries (run);
  CREATE TABLE run_forms (run INTEGER NOT NULL, path TEXT NOT NULL, title TEXT, form TEXT NOT NULL, UNIQUE (run, path));
  CREATE TABLE replay_edits (replay TEXT PRIMARY KEY, edits TEXT NOT NULL);
  CREATE TRIGGER run_erased AFTER DELETE ON runs BEGIN
    DELETE FROM run_forms WHERE run = old.id;
    DELETE FROM replay_edits WHERE replay = CAST(old.id AS TEXT);
  END;
  CREATE TABLE imported_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hash TEXT NOT NULL UNIQUE,
    listing TEXT NOT NULL,
    recording TEXT NOT NULL
  );
  CREATE TABLE tokens (
    id TEXT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    holder TEXT NOT NULL,
    role TEXT NOT NULL,
    created_at TEXT NOT NULL,
    revoked_at TEXT
  );
  CREATE TABLE availability (form TEXT PRIMARY KEY, state TEXT NOT NULL, checked_at TEXT NOT NULL);
  CREATE TABLE budgets (
    token TEXT NOT NULL,
    meter TEXT NOT NULL,
    period TEXT NOT NULL,
    renews_at TEXT NOT NULL,
    used INTEGER NOT NULL,
    holder TEXT NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (token, meter, period)
  );
  CREATE TABLE change_requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at TEXT NOT NULL,
    holder TEXT NOT NULL,
    role TEXT NOT NULL,
    form TEXT,
    summary TEXT NOT NULL,
    handled_at TEXT
  );
  CREATE TABLE writes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL,
    address TEXT NOT NULL,
    run INTEGER,
    heading TEXT NOT NULL,
    told TEXT,
    erased INTEGER NOT NULL DEFAULT 0,
    write TEXT NOT NULL,
    rest TEXT NOT NULL
  );
  CREATE INDEX writes_status ON writes (status);
  CREATE INDEX writes_address ON writes (address);
  CREATE INDEX writes_run ON writes (run);
  CREATE INDEX writes_heading ON writes (heading);
  CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, call INTEGER NOT NULL, mail TEXT NOT NULL);
  CREATE TABLE mail_locks (token TEXT PRIMARY KEY, lock TEXT NOT NULL);
  CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  `,
  `
  ALTER TABLE writes DROP COLUMN told;
  ALTER TABLE writes ADD COLUMN request_id TEXT;
  CREATE INDEX writes_request_id ON writes (request_id) WHERE request_id IS NOT NULL;
  UPDATE writes SET write = json_set(write, '$.putBack', json('{"left":[]}'))
  WHERE id IN (SELECT write ->> 'putsBack' FROM writes WHERE status = 'written');
  `,
  "-- From this version on, calls.detail may be a deflated BLOB, which an earlier program could not read.",
  `
  CREATE TABLE people (
    id TEXT PRIMARY KEY,
    login TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL,
    password TEXT,
    disabled INTEGER NOT NULL DEFAULT 0,
    invitation TEXT UNIQUE,
    invitation_expires_at TEXT
  );
  CREATE TABLE sessions (hash TEXT PRIMARY KEY, person TEXT NOT NULL, expires_at TEXT NOT NULL);
  CREATE TABLE oauth (
    model TEXT NOT NULL,
    hash TEXT NOT NULL,
    person TEXT,
    grant_id TEXT,
    client_name TEXT,
    expires_at INTEGER,
    payload TEXT NOT NULL,
    PRIMARY KEY (model, hash)
  );
  CREATE INDEX oauth_grant ON oauth (grant_id);
  CREATE INDEX oauth_expiry ON oauth (expires_at);
  ALTER TABLE tokens ADD COLUMN person TEXT;
  ALTER TABLE change_requests ADD COLUMN person TEXT;
  `,
];
