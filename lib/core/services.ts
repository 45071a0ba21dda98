import { rm } from "node:fs/promises";
import { join } from "node:path";
import { today } from "@internationalized/date";
import { TIME_LIMITS, type TimeLimits } from "@/lib/core/env/time-limits";
import type { BusinessFacts } from "@/lib/core/status/business-facts";
import { type Changes, createChanges } from "./activity/changes";
import { type ActivityLog, openActivityLog } from "./activity/log";
import { keepActivityFor } from "./activity/retention";
import { type Analysis, createAnalysis } from "./analysis/analysis";
import { loadDefinitions } from "./analysis/definitions";
import type { Access } from "./auth/access";
import { type Clients, createClients } from "./auth/clients";
import { type Grants, openGrants } from "./auth/grants";
import { openPeople, type People } from "./auth/people";
import { digest, newSecret } from "./auth/secrets";
import { openSessions, type Sessions } from "./auth/sessions";
import { openTokens, type Tokens } from "./auth/tokens";
import { type AvailabilityLog, openAvailabilityLog } from "./catalog/availability";
import { openFindings, PROVED_OF_SIMULATOR, type Proved, type TenantFindings } from "./catalog/findings";
import { openCatalog } from "./catalog/loader";
import type { LocalCopy } from "./copy/copy";
import { type MailLocks, openMailLocks } from "./mail/locks";
import { type Outbox, openOutbox } from "./mail/outbox";
import { createVerifier, type Verifier } from "./manifest/verifier";
import { createErp, type Erp } from "./odata/erp";
import { type RefusedLogin, refusedLogin, wasRefused } from "./odata/login-memory";
import { downloadFormSchema, downloadMetadata, greet } from "./odata/metadata";
import type { Tenant } from "./odata/tenant";
import { createTraffic, type Traffic } from "./odata/traffic";
import { type Budgets, openBudgets } from "./policy/budgets";
import { type Catalogs, createCatalogs } from "./policy/catalogs";
import { type ChangeRequests, openChangeRequests } from "./policy/change-requests";
import { DEFAULT_PROFILE, type Profile } from "./policy/profile";
import type { Role } from "./policy/roles";
import { createZoneWatch, type ZoneWatch } from "./policy/timezone";
import type { TargetKind } from "./policy/verdict";
import { type Cursors, createCursorStore } from "./records/cursors";
import { createRowCap, type RowCap } from "./records/row-cap";
import { createSearchListStore, type SearchListStore } from "./records/search-lists";
import type { SimulatorLoss, Source } from "./status/status";
import { type Database, openDatabase } from "./store/database";
import { keyValueStore, type StoredValue } from "./store/key-value-store";
import { markLostWrites } from "./writes/lost-writes";
import { openWrites, type Writes } from "./writes/writes";

/** Everything that one tenant and profile has, built once and shared by the screens, the tools and the commands. */
export interface Services {
  clientId: string;
  simulatorLoss?: SimulatorLoss;
  source(): Source;
  /** Set on the built-in simulator. */
  business?(): BusinessFacts;
  access: Access;
  database: Database;
  erp: Erp;
  erpHost: string;
  verifier: Verifier;
  traffic: Traffic;
  catalog: Catalogs;
  availability: AvailabilityLog;
  findings: StoredValue<TenantFindings>;
  zoneWatch: ZoneWatch;
  getCursors(owner: string): Cursors;
  /** Screens share what they have seen of the row cap, which saves a call for each short subform. */
  screensRowCap: RowCap;
  searchLists: SearchListStore;
  /** How long one tool call or one click may take. */
  timeLimitMs: number;
  analysis: Analysis;
  /** Only where the profile asks for one. */
  copy?: LocalCopy;
  activity: ActivityLog;
  /** For how long the log keeps a call, if not for ever. */
  logDays?: number;
  changes: Changes;
  profile: Profile;
  targetKind: TargetKind;
  budgets: Budgets;
  changeRequests: ChangeRequests;
  outbox: Outbox;
  mailLocks: MailLocks;
  roles: ReadonlyMap<string, Role>;
  people: People;
  sessions: Sessions;
  grants: Grants;
  tokens: Tokens;
  clients: Clients;
  writes: Writes;
  close(): void;
}

export interface ServiceOptions {
  /** Must exist, and be this process's alone. */
  stateDir: string;
  /** That folder's, if the caller has opened it already. The caller then closes it too. */
  database?: Database;
  tenant: Tenant;
  company: string;
  /** Only the built-in simulator counts. */
  simulated: boolean;
  /** How much of its earlier writes the built-in simulator started with. */
  simulatorState?: Parameters<typeof markLostWrites>[1];
  business?(): BusinessFacts;
  /** The vendor's, which other integrators share. */
  sandbox?: boolean;
  allowWrites?: boolean;
  profile?: Profile;
  callsPerMinute?: number;
  rereadTenant?(): Tenant;
  logDays?: number;
  timeLimits?: Partial<TimeLimits>;
  access: Access;
  /** Holds `SHOWROOM_TOKEN_<ROLE>`. */
  env: Record<string, string | undefined>;
}

const OUTDATED_BY = { progress: [], extended: ["forms"], loaded: ["forms", "form", "rows"] };

export function openStateDatabase(stateDir: string): Database {
  return openDatabase(join(stateDir, "showroom.db"));
}

export async function openServices({
  stateDir,
  tenant,
  company,
  simulated,
  profile = DEFAULT_PROFILE,
  allowWrites = false,
  ...options
}: ServiceOptions): Promise<Services> {
  const database = options.database ?? openStateDatabase(stateDir);
  const changes = createChanges();
  const timeLimits = { ...TIME_LIMITS, ...options.timeLimits };
  const { roles } = profile;
  const people = openPeople(database, [...roles.keys()]);
  const tokens = openTokens(database, [...roles.keys()], options.env, simulated, people);
  const availability = openAvailabilityLog(database);
  const findings = openFindings(database);
  const folderId = keyValueStore<string>(database, "folder-id");
  if (!folderId.get()) folderId.set(newSecret());
  const login = keyValueStore<RefusedLogin>(database, "refused-login");

  const currentDay = (): string => today(profile.timezone).toString();
  const searchLists = createSearchListStore();
  const zoneWatch = createZoneWatch(profile.timezone);
  const traffic = createTraffic(tenant, () => changes.announce("traffic"));
  const erp = createErp({
    tenant,
    callsPerMinute: options.callsPerMinute,
    timeLimits,
    loginRefused: wasRefused(login, tenant),
    rereadTenant: options.rereadTenant,
    refusesBatches: () => findings.get()?.holds.batch === false,
    onAnswer: zoneWatch.see,
    onExchange(exchange) {
      traffic.record(exchange);
      // A write reaches other forms too: an order changes its parts' counters. Only reads are sent in batches.
      if (exchange.method === "GET" || exchange.path === "$batch") return;
      analysis.dropTables();
      searchLists.clear();
    },
    onLogin(refused) {
      login.set(refused ? refusedLogin(tenant) : undefined);
      changes.announce("status");
    },
    onThrottle: () => changes.announce("status"),
    onForm(form, state) {
      if (availability.record(form, state)) changes.announce("forms");
    },
  });
  const catalog = await openCatalog({
    // Users of one tenant can be shown different columns.
    cacheFile: simulated
      ? undefined
      : join(stateDir, `schema-${digest(`${tenant.root} ${tenant.user}`).slice(0, 12)}.json`),
    timeLimits,
    download: (onBytes) => downloadMetadata(erp, onBytes),
    isThrottled: () => erp.status().throttled === true,
    firstContact: simulated
      ? undefined
      : {
          greet: () => greet(erp),
          downloadForm: (form) => downloadFormSchema(erp, form),
          forms: [profile, ...roles.values()].flatMap(({ forms = [] }) => forms),
        },
    onChange: (change) => changes.announce("status", ...OUTDATED_BY[change]),
  });

  const facts = options.business?.();
  const traits = { monthFirst: facts?.dateOrder === "month-first", fillerForms: facts?.fillerForms };
  const getProved = (): Proved | undefined => findings.get() ?? (simulated ? PROVED_OF_SIMULATOR : undefined);
  const catalogs = createCatalogs(catalog, profile, traits, getProved);
  const simulatorLoss = markLostWrites(database, options.simulatorState ?? {});
  const copyFolder = join(stateDir, "copy");
  if (!profile.copy || simulatorLoss) await rm(copyFolder, { recursive: true, force: true });
  const copy =
    profile.copy &&
    (await import("./copy/copy")).openCopy({
      settings: profile.copy,
      folder: copyFolder,
      // The built-in simulator has a new port at each start, and may have a new history on each day.
      owner: digest(simulated ? JSON.stringify([company, facts, currentDay()]) : `${tenant.root} ${tenant.user}`),
      erp,
      catalog: catalogs,
      definitions: () => loadDefinitions(profile),
      findings: findings.get,
      onChange: () => changes.announce("copy"),
    });
  const analysis = createAnalysis({ profile, availability, findings, today: currentDay, copy });
  const services: Omit<Services, "writes" | "close"> = {
    clientId: digest(`${folderId.get()} ${tenant.user}`).slice(0, 16),
    simulatorLoss,
    source: () => ({ company, simulated, today: currentDay() }),
    business: options.business,
    access: options.access,
    database,
    erp: copy ? { ...erp, write: copy.write } : erp,
    erpHost: new URL(tenant.root).host,
    verifier: createVerifier(profile.verification.manifest, profile.verification.levels),
    traffic,
    catalog: catalogs,
    availability,
    findings,
    zoneWatch,
    getCursors: createCursorStore(),
    screensRowCap: createRowCap(),
    searchLists,
    timeLimitMs: timeLimits.call,
    analysis,
    copy,
    activity: openActivityLog(database),
    logDays: options.logDays,
    changes,
    profile,
    targetKind: { kind: simulated ? "simulator" : options.sandbox ? "sandbox" : "tenant", allowWrites },
    budgets: openBudgets(database, profile, () => changes.announce("budgets")),
    changeRequests: openChangeRequests(database, () => changes.announce("requests")),
    outbox: openOutbox(database, () => changes.announce("outbox")),
    mailLocks: openMailLocks(database, () => changes.announce("mail-locks")),
    roles,
    people,
    sessions: openSessions(database, people, options.access),
    grants: openGrants(database, options.access),
    tokens,
    clients: createClients(tokens, () => changes.announce("connect")),
  };
  const writes = openWrites(services);
  const stopErasing = options.logDays ? keepActivityFor(database, options.logDays) : undefined;
  return {
    ...services,
    writes,
    close() {
      stopErasing?.();
      copy?.close();
      analysis.close();
      writes.close();
      erp.close();
      changes.close();
      if (!options.database) database.close();
    },
  };
}
