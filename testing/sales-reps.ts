import type { ServiceOptions } from "@/lib/core/services";
import { startGuarded } from "./guarded-company";
import { profileOf } from "./profile";

export const OWN = [{ field: "AGENTCODE", op: "eq", value: "{{ person.rep }}" }];

/** In the small demo company: Galil Tools is rep 103's customer, and 10001 is rep 101's. */
export const [MINE, THEIRS] = ["10023", "10001"];

export const orderOf = (CUSTNAME: string, TQUANT = 2, values = {}) => ({
  form: "ORDERS",
  values: { CUSTNAME, ...values },
  subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT, PRICE: 100 }] },
});

/** The demo company with a role `rep`, held by Rami (103) and Dana (101). */
export async function startReps(role: object, settings: object = {}, options: Partial<ServiceOptions> = {}) {
  const showroom = await startGuarded(profileOf({ roles: { rep: role }, ...settings }), options);
  const { services } = showroom;
  async function agentOf(name: string, values: Record<string, string>) {
    const person = services.people.add({ name, role: "rep", values });
    const { secret } = services.tokens.makeFor(person);
    const agent = await showroom.connect(secret);
    /** The text of any answer, an error's too. */
    const text = async (tool: string, args: object) =>
      (await agent.client.callTool({ name: tool, arguments: args })).content[0].text;
    const write = async (tool: string, args: object) =>
      JSON.parse(await text(tool, tool === "get_write" ? args : { dry_run: false, ...args }));
    return { ...agent, person, secret, text, write };
  }
  return {
    ...showroom,
    agentOf,
    rami: await agentOf("Rami", { rep: "103" }),
    dana: await agentOf("Dana", { rep: "101" }),
    approve: (id: string) => services.writes.approve(id, new AbortController().signal),
    valuesOf: (form: string, rep: string) =>
      showroom.company.rows(form).flatMap(({ values }) => (values.AGENTCODE === rep ? values : [])),
  };
}
