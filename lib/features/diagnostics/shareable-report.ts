import { version as showroom } from "@/package.json";
import type { DoctorReport } from "./examine";

/** The findings with no row, name, address or credential. Every value is picked here, so a new one is left out. */
export function toShareable({ checkedAt, version, simulated, forms, findings, proved, writes }: DoctorReport): string {
  const report = {
    showroom,
    day: checkedAt.slice(0, 10),
    priority: /^[\d.]+/.exec(version ?? "")?.[0],
    simulated,
    forms,
    rowCap: proved?.rowCap,
    quirks: Object.fromEntries(findings.map(({ quirk, verdict }) => [quirk, verdict])),
    holds: proved?.holds,
    flatForms: proved?.flatForms,
    // A custom column's name begins with its owner's initials.
    withheldColumns: Object.values(proved?.withheld ?? {}).flat().length,
    writes: writes && Object.fromEntries(Object.entries(writes.checks).map(([check, { works }]) => [check, works])),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
