import type { Tool } from "@/mcp/pipeline/tool";
import { aggregateRecords } from "./aggregate-records";
import { countRecords } from "./count-records";
import { createRecord } from "./create-record";
import { describeForm } from "./describe-form";
import { findForms } from "./find-forms";
import { getRecord } from "./get-record";
import { getWrite } from "./get-write";
import { queryRecords } from "./query-records";
import { requestChange } from "./request-change";
import { sendEmail } from "./send-email";
import { updateRecord } from "./update-record";

export const TOOLS: readonly Tool[] = [
  findForms,
  describeForm,
  queryRecords,
  getRecord,
  countRecords,
  aggregateRecords,
  createRecord,
  updateRecord,
  getWrite,
  requestChange,
  sendEmail,
];
