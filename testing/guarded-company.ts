import { expect } from "vitest";
import type { Profile } from "@/lib/core/policy/profile";
import type { ServiceOptions } from "@/lib/core/services";
import { isWrite } from "./relay";
import { startShowroom } from "./showroom";
import { smallDemo } from "./writing";

/** The demo company under a profile, with Galil Tools' draft order, whose first line is P-100 at 15. */
export async function startGuarded(profile: Profile, options: Partial<ServiceOptions> = {}) {
  const company = smallDemo();
  const showroom = await startShowroom({ company }, { profile, ...options });
  const find = (form: string, wanted: object) =>
    company.rows(form).find(({ values }) => Object.entries(wanted).every(([name, value]) => values[name] === value));
  const draft = find("ORDERS", { CUSTNAME: "10023", ORDSTATUSDES: "טיוטא" });
  const order = { form: "ORDERS", key: { ORDNAME: draft.values.ORDNAME } };

  const writesDuring = async (work: () => Promise<unknown>) =>
    (await showroom.requestsDuring(work)).filter(({ method, path }) => isWrite(method, path));

  async function agentIn(role: string) {
    const agent = await showroom.connect(showroom.services.tokens.make(`Test ${role}`, role).secret);
    /** The error of a write that is refused alike as a dry run and for real, and never reaches the ERP. */
    async function refused(tool: string, args: object, dryRuns = [true, false]) {
      const errors = [];
      const sent = await writesDuring(async () => {
        for (const dry_run of dryRuns) errors.push(await agent.fail(tool, { ...args, dry_run }));
      });
      expect(sent).toEqual([]);
      expect(errors.at(-1)).toEqual(errors[0]);
      return errors[0];
    }
    return { ...agent, refused };
  }

  return {
    ...showroom,
    company,
    find,
    agentIn,
    writesDuring,
    draft,
    order,
    lines: company.children([{ property: "ORDERS", row: draft }], "ORDERITEMS_SUBFORM"),
    line: { parents: [order], form: "ORDERITEMS", key: { KLINE: 1 } },
  };
}
