import enCalls from "./en/calls.json";
import enForm from "./en/form.json";
import enProblems from "./en/problems.json";
import enShell from "./en/shell.json";
import heCalls from "./he/calls.json";
import heForm from "./he/form.json";
import heProblems from "./he/problems.json";
import heShell from "./he/shell.json";

const en = {
  calls: enCalls,
  form: enForm,
  shell: enShell,
  problems: enProblems,
};

export type Messages = typeof en;

const he: Messages = {
  calls: heCalls,
  form: heForm,
  shell: heShell,
  problems: heProblems,
};

export const messages = { he, en };
