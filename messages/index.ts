import enCalls from "./en/calls.json";
import enConnect from "./en/connect.json";
import enForm from "./en/form.json";
import enGate from "./en/gate.json";
import enPanel from "./en/panel.json";
import enProblems from "./en/problems.json";
import enShell from "./en/shell.json";
import heCalls from "./he/calls.json";
import heConnect from "./he/connect.json";
import heForm from "./he/form.json";
import heGate from "./he/gate.json";
import hePanel from "./he/panel.json";
import heProblems from "./he/problems.json";
import heShell from "./he/shell.json";

const en = {
  calls: enCalls,
  gate: enGate,
  panel: enPanel,
  connect: enConnect,
  form: enForm,
  shell: enShell,
  problems: enProblems,
};

export type Messages = typeof en;

const he: Messages = {
  calls: heCalls,
  gate: heGate,
  panel: hePanel,
  connect: heConnect,
  form: heForm,
  shell: heShell,
  problems: heProblems,
};

export const messages = { he, en };
