import type { Tool } from "../tool";
import { aggregateRecords } from "./aggregate-records";
import { countRecords } from "./count-records";
import { describeForm } from "./describe-form";
import { findForms } from "./find-forms";
import { getRecord } from "./get-record";
import { queryRecords } from "./query-records";
import { requestChange } from "./request-change";

export const TOOLS: readonly Tool[] = [
  findForms,
  describeForm,
  queryRecords,
  getRecord,
  countRecords,
  aggregateRecords,
  requestChange,
];
