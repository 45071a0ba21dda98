import enCalls from "./en/calls.json";
import enChat from "./en/chat.json";
import enConnect from "./en/connect.json";
import enConversation from "./en/conversation.json";
import enDemo from "./en/demo.json";
import enDownload from "./en/download.json";
import enEditing from "./en/editing.json";
import enForm from "./en/form.json";
import enGate from "./en/gate.json";
import enHome from "./en/home.json";
import enLab from "./en/lab.json";
import enLookup from "./en/lookup.json";
import enMail from "./en/mail.json";
import enPanel from "./en/panel.json";
import enPolicy from "./en/policy.json";
import enProblems from "./en/problems.json";
import enReplay from "./en/replay.json";
import enShell from "./en/shell.json";
import enText from "./en/text.json";
import enVerification from "./en/verification.json";
import enVideo from "./en/video.json";
import enWorkbench from "./en/workbench.json";
import enWrites from "./en/writes.json";
import heCalls from "./he/calls.json";
import heChat from "./he/chat.json";
import heConnect from "./he/connect.json";
import heConversation from "./he/conversation.json";
import heDemo from "./he/demo.json";
import heDownload from "./he/download.json";
import heEditing from "./he/editing.json";
import heForm from "./he/form.json";
import heGate from "./he/gate.json";
import heHome from "./he/home.json";
import heLab from "./he/lab.json";
import heLookup from "./he/lookup.json";
import heMail from "./he/mail.json";
import hePanel from "./he/panel.json";
import hePolicy from "./he/policy.json";
import heProblems from "./he/problems.json";
import heReplay from "./he/replay.json";
import heShell from "./he/shell.json";
import heText from "./he/text.json";
import heVerification from "./he/verification.json";
import heVideo from "./he/video.json";
import heWorkbench from "./he/workbench.json";
import heWrites from "./he/writes.json";

const en = {
  calls: enCalls,
  chat: enChat,
  gate: enGate,
  panel: enPanel,
  connect: enConnect,
  conversation: enConversation,
  demo: enDemo,
  form: enForm,
  lookup: enLookup,
  editing: enEditing,
  text: enText,
  home: enHome,
  download: enDownload,
  shell: enShell,
  video: enVideo,
  workbench: enWorkbench,
  verification: enVerification,
  policy: enPolicy,
  lab: enLab,
  mail: enMail,
  problems: enProblems,
  replay: enReplay,
  writes: enWrites,
};

export type Messages = typeof en;

const he: Messages = {
  calls: heCalls,
  chat: heChat,
  gate: heGate,
  panel: hePanel,
  connect: heConnect,
  conversation: heConversation,
  demo: heDemo,
  form: heForm,
  lookup: heLookup,
  editing: heEditing,
  text: heText,
  home: heHome,
  download: heDownload,
  shell: heShell,
  video: heVideo,
  workbench: heWorkbench,
  verification: heVerification,
  policy: hePolicy,
  lab: heLab,
  mail: heMail,
  problems: heProblems,
  replay: heReplay,
  writes: heWrites,
};

export const messages = { he, en };
