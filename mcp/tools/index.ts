import { hasTool, type Role } from "@/lib/core/policy/roles";
import type { Tool } from "@/mcp/pipeline/tool";
import { aggregateRecords } from "./aggregate-records";
import { analyze } from "./analyze";
import { countRecords } from "./count-records";
import { createRecord } from "./create-record";
import { describeForm } from "./describe-form";
import { findForms } from "./find-forms";
import { getRecord } from "./get-record";
import { getWrite } from "./get-write";
import { queryRecords } from "./query-records";
import { requestChange } from "./request-change";
import { runReport } from "./run-report";
import { searchRecords } from "./search-records";
import { sendEmail } from "./send-email";
import { updateRecord } from "./update-record";

export const TOOLS: readonly Tool[] = [
  findForms,
  describeForm,
  queryRecords,
  searchRecords,
  getRecord,
  countRecords,
  aggregateRecords,
  runReport,
  analyze,
  createRecord,
  updateRecord,
  getWrite,
  requestChange,
  sendEmail,
];

export const TOOL_NAMES = TOOLS.map(({ listing }) => listing.name);

export function listTools(role: Role): Tool[] {
  return TOOLS.filter(({ listing, group }) => hasTool(role, listing.name, group));
}

export function mayCall(role: Role, name: string): boolean {
  return listTools(role).some(({ listing }) => listing.name === name);
}

export function isReadingTool(name: string): boolean {
  return TOOLS.some(({ listing, group }) => listing.name === name && group === "reading");
}
