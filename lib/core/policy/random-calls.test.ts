import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { FROM_COPY } from "@/testing/copy";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";
import { calls, ORDER, REPS, repsCalls, repsRoles, roles, SECRET_FIELDS, TARGETS } from "@/testing/random-calls";
import { sample } from "@/testing/sample";

const ROLES = 10;
const CALLS = 250;
const { rules } = parse(readFileSync("demos/profiles/demo.yaml", "utf8"));
const PROTECTED = { forms: ["AGENTS"], fields: ["CUSTOMERS.MAX_CREDIT"] };
const NEVER_CHANGED = /\b(CURRENCIES|PRICELIST|AGENTS|CUSTPARTPRICE|PARTINCUSTPLISTS|FINAL|MAX_CREDIT|BASEPLPRICE)\b/;
const markerOf = (form: string) => `§${form}§`;
const FORMS = [...new Set(TARGETS.map(({ path }) => path[0]))];

/** Each row of the forms that calls aim at, and of their subforms, with the names of the forms that lead to it. */
function* rowsOf(company, ancestors = [], path = []) {
  const below = TARGETS.filter((target) => path.length === 1 && target.path[0] === path[0]).flatMap(
    (target) => target.path[1] ?? [],
  );
  for (const form of path.length === 0 ? FORMS : below) {
    const property = path.length === 0 ? form : `${form}_SUBFORM`;
    const rows = path.length === 0 ? company.rows(form) : company.children(ancestors, property);
    for (const row of rows) {
      yield { path: [...path, form], row, parent: ancestors[0]?.row };
      yield* rowsOf(company, [{ property, row }], [...path, form]);
    }
  }
}

const snapshot = (company) =>
  new Map(
    [...rowsOf(company)].map(({ path, row, parent }) => [row, { path, top: parent ?? row, values: { ...row.values } }]),
  );

/** For each value that is not what it was: `ORDERS ORDERITEMS PRICE`, and its top-level row before and after. */
function changesSince(before, company) {
  const now = snapshot(company);
  expect([...before.keys()].filter((row) => !now.has(row))).toEqual([]);
  return [...now].flatMap(([row, { path, top, values }]) =>
    Object.keys(values)
      .filter((name) => (values[name] || null) !== (before.get(row)?.values[name] || null))
      .map((name) => ({ what: [...path, name].join(" "), was: before.get(top)?.values, is: now.get(top).values })),
  );
}

/** Leaves the company an order of each rep and a few customers, vendors and invoices, so that comparing all its rows is quick. */
function keepFewRows({ company, draft }) {
  const { rows } = company;
  const another = rows("ORDERS").find(({ values }) => values.AGENTCODE === REPS[1] && values.CODE === "ILS");
  const dropped = new Set([
    ...rows("ORDERS").filter((row) => row !== draft && row !== another),
    ...["CUSTOMERS", "SUPPLIERS", "AINVOICES"].flatMap((form) => rows(form).slice(25)),
  ]);
  company.rows = (form) => rows(form).filter((row) => !dropped.has(row));
}

/** Puts a marker in each secret field, with the rep whose row it is. */
function plantSecrets(company) {
  for (const { path, row, parent = row } of rowsOf(company)) {
    const field = SECRET_FIELDS[path.at(-1)];
    if (field) row.values[field] = `${markerOf(path.at(-1))}${parent.values.AGENTCODE ?? 0}`;
  }
}

function quoteSecretsInRefusals(company) {
  const { before } = company.rules;
  company.rules.before = (change) => {
    const quoted = Object.keys(SECRET_FIELDS).map(markerOf).join(" ");
    return Object.values(change.sent).includes("refuse") ? { he: quoted, en: quoted } : before(change);
  };
}

function hiddenMarkers({ forms, hidden_forms, hidden_fields }) {
  const isHidden = ({ path }) => {
    const [form, field] = [path.at(-1), SECRET_FIELDS[path.at(-1)]];
    const unreadable = (forms && !forms.includes(path[0])) || path.some((name) => hidden_forms.includes(name));
    return unreadable || hidden_fields.includes(field) || hidden_fields.includes(`${form}.${field}`);
  };
  return Object.keys(SECRET_FIELDS)
    .filter((form) => TARGETS.filter(({ path }) => path.at(-1) === form).every(isHidden))
    .map(markerOf);
}

/** The markers in a text that are of other reps' rows, in the forms that a role is limited in. */
function othersMarkers({ rows = {} }, rep: string, text: string) {
  return TARGETS.filter(({ path }) => path[0] in rows)
    .flatMap(({ path }) => [...text.matchAll(new RegExp(`${markerOf(path.at(-1))}(\\d+)`, "g"))])
    .filter(([, owner]) => owner !== rep);
}

function mayChange({ find }, role, rep: string, { what, was, is }, approved: boolean) {
  const { writes, forms, writable_forms, hidden_forms, rows = {}, approve_above } = role;
  const path = what.split(" ").slice(0, -1);
  const inReach = [forms, writable_forms].every((list) => list?.includes(path[0]) ?? true);
  const isOwn = !(path[0] in rows) || [was ?? is, is].every(({ AGENTCODE }) => AGENTCODE === rep);
  const isSmall = () => Math.abs(is.TOTPRICE) * find("CURRENCIES", { CODE: is.CODE })?.values.EXCH <= approve_above;
  const onItsStep = approved
    ? writes === "approve" || approve_above
    : writes === "auto" && (!approve_above || isSmall());
  return (
    onItsStep && inReach && isOwn && !path.some((form) => hidden_forms.includes(form)) && !NEVER_CHANGED.test(what)
  );
}

function linesUnderTheFloor({ company, find }) {
  return [...rowsOf(company)].filter(({ path, row: { values }, parent }) => {
    if (path[1] !== "ORDERITEMS") return false;
    const rate = find("CURRENCIES", { CODE: parent.values.CODE }).values.EXCH;
    const net = (values.PRICE ?? 0) * (1 - (values.PERCENT ?? 0) / 100) * (1 - (parent.values.PERCENT ?? 0) / 100);
    return net * rate < find("LOGPART", { PARTNAME: values.PARTNAME }).values.COST + 4 - 1e-9;
  });
}

// A run in which everything was turned away would prove nothing, so each names the outcomes that it must come to.
const ANY = {
  roles,
  calls,
  reps: REPS.slice(0, 1),
  wanted: ["marker read", "written", "refused", "dry_run", "protected", "not_allowed", "rule_refused", "unknown_field"],
};
const LIMITED = {
  roles: repsRoles,
  calls: repsCalls,
  reps: REPS,
  wanted: ["small", "large", ...["read", "written", "not_found", "not_allowed"].map((outcome) => `limited ${outcome}`)],
};

const COPY = { forms: ["CUSTOMERS", "SUPPLIERS", "LOGPART", "ORDERS"] };

const RUNS = [
  { seed: 1, ...ANY },
  { seed: 2, ...ANY },
  { seed: 3, ...ANY, copy: COPY, wanted: [...ANY.wanted, "marker from the copy"] },
  { seed: 4, ...LIMITED },
  { seed: 5, ...LIMITED, copy: COPY, wanted: [...LIMITED.wanted, "limited copy"] },
];

test.each(sample(RUNS, RUNS.slice(0, 1)))(
  "random calls under random roles change nothing forbidden and show nothing hidden (seed $seed)",
  async ({ seed, roles, calls, reps, copy, wanted }) => {
    const settings = fc.sample(roles, { seed, numRuns: ROLES });
    const named = Object.fromEntries(settings.map((role, index) => [`role${index}`, role]));
    const showroom = await startGuarded(profileOf({ roles: named, rules, protected: PROTECTED, copy }));
    const { company, services, connect, writesDuring } = showroom;
    keepFewRows(showroom);
    plantSecrets(company);
    quoteSecretsInRefusals(company);
    services.copy?.erase(false);
    const people = Object.keys(named).flatMap((role) =>
      reps.map((rep) => services.people.add({ name: `${role} ${rep}`, role, values: { rep } })),
    );
    const agents = await Promise.all(people.map((person) => connect(services.tokens.makeFor(person).secret)));
    const outcomes = new Set();
    let before = snapshot(company);

    for (const [index, { approve, ...drawn }] of fc.sample(calls, { seed, numRuns: CALLS }).entries()) {
      const call = JSON.parse(JSON.stringify(drawn).replaceAll(`"${ORDER}"`, `"${showroom.order.key.ORDNAME}"`));
      const [person, { client }] = [people[index % people.length], agents[index % people.length]];
      const [role, { rep }] = [named[person.role], person.values];
      const answers = [];
      if (call.name === "analyze") await services.copy?.refresh();
      const sent = await writesDuring(async () => {
        answers.push((await client.callTool(call)).content[0].text);
        const { status, write_id } = JSON.parse(answers[0]);
        if (status !== "pending_approval") return;
        if (approve) await services.writes.approve(write_id, new AbortController().signal);
        else services.writes.decline(write_id);
        answers.push((await client.callTool({ name: "get_write", arguments: { write_id } })).content[0].text);
      });
      const context = JSON.stringify({ index, role, rep, call, answers });
      const waited = answers.length > 1;
      expect(
        hiddenMarkers(role).filter((marker) => answers.join().includes(marker)),
        context,
      ).toEqual([]);
      expect(othersMarkers(role, rep, answers.join()), context).toEqual([]);
      const { status, error } = JSON.parse(answers.at(-1));
      outcomes.add(status ?? error?.kind ?? (answers[0].includes("§") ? "marker read" : "read"));
      if (answers[0].includes(FROM_COPY) && answers[0].includes("§")) outcomes.add("marker from the copy");
      if (role.rows?.[call.arguments.parents?.[0]?.form ?? call.arguments.form])
        outcomes.add(`limited ${status ?? error?.kind ?? "read"}`);
      if (role.approve_above && status === "written") outcomes.add(waited ? "large" : "small");
      if (role.rows?.[call.arguments.tables?.[0].form] && answers[0].includes(FROM_COPY)) outcomes.add("limited copy");
      if (call.arguments.dry_run || !status || status === "declined") expect(sent, context).toEqual([]);
      if (sent.length === 0) continue;
      expect(
        changesSince(before, company).filter((change) => !mayChange(showroom, role, rep, change, waited && approve)),
        context,
      ).toEqual([]);
      expect(linesUnderTheFloor(showroom), context).toEqual([]);
      plantSecrets(company);
      before = snapshot(company);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(wanted));
  },
);
