"use client";

import {
  Activity,
  Building2,
  ChartBar,
  Clapperboard,
  FileText,
  FlaskConical,
  HardDrive,
  History,
  Inbox,
  Mail,
  Plug,
  ScrollText,
  ShieldCheck,
  SlidersHorizontal,
  Stamp,
  UserRound,
  Users,
  Wrench,
} from "lucide-react";
import type { ReactNode } from "react";
import { useMcpOnly } from "@/components/client/mcp-only";
import { type FeatureSlots, SlotsContext } from "@/components/client/slots";
import { INBOX_PATH } from "@/lib/core/writes/link";
import { Chat } from "./chat/chat";
import { ConnectInvitation } from "./connect/invitation";
import { RowHistory } from "./journal/row-history";
import { RunWrites } from "./journal/run-writes";
import { MailLocks } from "./outbox/locks";
import { REPLAY_PATH } from "./replay/addresses";
import { DemoInvitation, PlayerBar } from "./scenarios/player-bar";
import { GALLERY_PATH } from "./scenarios/use-player";
import { UncheckedBar } from "./workbench/unchecked-bar";

/** What `--mcp-only` keeps. A feature that has only a page needs a line here only for its icon. */
const MCP_ONLY: FeatureSlots[] = [
  { icons: { connect: Plug }, Invitation: ConnectInvitation },
  { icons: { outbox: Mail }, PanelHeader: MailLocks },
  { icons: { journal: ScrollText }, PanelHeader: RunWrites, RowAction: RowHistory },
  { icons: { inbox: Stamp }, ownFrame: INBOX_PATH },
  { icons: { copy: HardDrive } },
  { icons: { people: Users, account: UserRound } },
  { icons: { usage: Activity } },
  { icons: { permissions: ShieldCheck } },
  { icons: { requests: Inbox } },
];

const ALL: FeatureSlots[] = [
  { icons: { demo: Clapperboard }, yieldsToRun: GALLERY_PATH, Footer: PlayerBar, Invitation: DemoInvitation },
  { PanelFooter: Chat },
  { icons: { clients: Building2, clientSettings: SlidersHorizontal } },
  { icons: { reports: ChartBar } },
  { icons: { runs: History }, ownFrame: REPLAY_PATH },
  { icons: { proposal: FileText } },
  { icons: { lab: FlaskConical } },
  { icons: { workbench: Wrench }, Footer: UncheckedBar },
  ...MCP_ONLY,
];

/** Puts the features into their slots. */
export function Features({ children }: { children: ReactNode }): ReactNode {
  return <SlotsContext value={useMcpOnly() ? MCP_ONLY : ALL}>{children}</SlotsContext>;
}
