import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { FROM_COPY } from "@/testing/copy";
import { startGuarded } from "@/testing/guarded-company";
import { profileOf } from "@/testing/profile";
import { calls, ORDER, roles, SECRET_FIELDS, TARGETS } from "@/testing/random-calls";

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
  new Map([...rowsOf(company)].map(({ path, row }) => [row, { path, values: { ...row.values } }]));

/** `ORDERS ORDERITEMS PRICE` for each value that is not what it was. */
function changesSince(before, company) {
  const now = snapshot(company);
  expect([...before.keys()].filter((row) => !now.has(row))).toEqual([]);
  return [...now].flatMap(([row, { path, values }]) =>
    Object.keys(values)
      .filter((name) => (values[name] || null) !== (before.get(row)?.values[name] || null))
      .map((name) => [...path, name].join(" ")),
  );
}

/** Leaves the company one order and a few customers, vendors and invoices, so that comparing all its rows is quick. */
function keepFewRows({ company, draft }) {
  const { rows } = company;
  const dropped = new Set([
    ...rows("ORDERS").filter((row) => row !== draft),
    ...["CUSTOMERS", "SUPPLIERS", "AINVOICES"].flatMap((form) => rows(form).slice(25)),
  ]);
  company.rows = (form) => rows(form).filter((row) => !dropped.has(row));
}

/** Puts a marker in each secret field, and has Priority quote them all when it refuses. */
function plantSecrets(company) {
  for (const { path, row } of rowsOf(company)) {
    const field = SECRET_FIELDS[path.at(-1)];
    if (field) row.values[field] = markerOf(path.at(-1));
  }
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

function mayChange({ writes, forms, writable_forms, hidden_forms }, change: string, approved: boolean) {
  const path = change.split(" ").slice(0, -1);
  const inReach = [forms, writable_forms].every((list) => list?.includes(path[0]) ?? true);
  const onItsStep = writes === "auto" || (writes === "approve" && approved);
  return onItsStep && inReach && !path.some((form) => hidden_forms.includes(form)) && !NEVER_CHANGED.test(change);
}

function linesUnderTheFloor({ company, find }) {
  return [...rowsOf(company)].filter(({ path, row: { values }, parent }) => {
    if (path[1] !== "ORDERITEMS") return false;
    const rate = find("CURRENCIES", { CODE: parent.values.CODE }).values.EXCH;
    const net = (values.PRICE ?? 0) * (1 - (values.PERCENT ?? 0) / 100) * (1 - (parent.values.PERCENT ?? 0) / 100);
    return net * rate < find("LOGPART", { PARTNAME: values.PARTNAME }).values.COST + 4 - 1e-9;
  });
}

test.each([
  [1, undefined],
  [2, undefined],
  [3, { forms: ["CUSTOMERS", "SUPPLIERS", "LOGPART", "ORDERS"] }],
])(
  "random calls under random roles change nothing forbidden and show nothing hidden (seed %i, copy %j)",
  async (seed, copy) => {
    const settings = fc.sample(roles, { seed, numRuns: ROLES });
    const named = Object.fromEntries(settings.map((role, index) => [`role${index}`, role]));
    const showroom = await startGuarded(profileOf({ roles: named, rules, protected: PROTECTED, copy }));
    const { company, services, agentIn, writesDuring } = showroom;
    keepFewRows(showroom);
    plantSecrets(company);
    services.copy?.erase(false);
    const agents = await Promise.all(Object.keys(named).map(agentIn));
    const outcomes = new Set();
    let before = snapshot(company);

    for (const [index, { approve, ...drawn }] of fc.sample(calls, { seed, numRuns: CALLS }).entries()) {
      const call = JSON.parse(JSON.stringify(drawn).replaceAll(`"${ORDER}"`, `"${showroom.order.key.ORDNAME}"`));
      const [role, { client }] = [settings[index % ROLES], agents[index % ROLES]];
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
      const context = JSON.stringify({ index, role, call, answers });
      expect(
        hiddenMarkers(role).filter((marker) => answers.join().includes(marker)),
        context,
      ).toEqual([]);
      const { status, error } = JSON.parse(answers.at(-1));
      outcomes.add(status ?? error?.kind ?? (answers[0].includes("§") ? "marker read" : "read"));
      if (answers[0].includes(FROM_COPY) && answers[0].includes("§")) outcomes.add("marker from the copy");
      if (call.arguments.dry_run || !status || status === "declined") expect(sent, context).toEqual([]);
      if (sent.length === 0) continue;
      expect(
        changesSince(before, company).filter((change) => !mayChange(role, change, approve)),
        context,
      ).toEqual([]);
      expect(linesUnderTheFloor(showroom), context).toEqual([]);
      before = snapshot(company);
    }
    // A run in which everything was turned away would prove nothing.
    const wanted = [
      "marker read",
      "written",
      "refused",
      "dry_run",
      "protected",
      "not_allowed",
      "rule_refused",
      "unknown_field",
      ...(copy ? ["marker from the copy"] : []),
    ];
    expect([...outcomes]).toEqual(expect.arrayContaining(wanted));
  },
);
