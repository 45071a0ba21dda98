import enCalls from "./en/calls.json";
import heCalls from "./he/calls.json";

const en = {
  calls: enCalls,
};

export type Messages = typeof en;

const he: Messages = {
  calls: heCalls,
};

export const messages = { he, en };
