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

/** The menu lists the pages that the server names, so a feature that has only a page needs a line here only for its icon. */
const SLOTS: (FeatureSlots & { mcpOnly?: true })[] = [
  { icons: { demo: Clapperboard }, yieldsToRun: GALLERY_PATH, Footer: PlayerBar, Invitation: DemoInvitation },
  { PanelFooter: Chat },
  { icons: { clients: Building2, clientSettings: SlidersHorizontal } },
  { icons: { reports: ChartBar } },
  { icons: { runs: History }, ownFrame: REPLAY_PATH },
  { icons: { proposal: FileText } },
  { icons: { lab: FlaskConical } },
  { icons: { outbox: Mail } },
  { icons: { workbench: Wrench }, Footer: UncheckedBar },
  { icons: { connect: Plug }, Invitation: ConnectInvitation, PanelHeader: MailLocks, mcpOnly: true },
  { icons: { journal: ScrollText }, PanelHeader: RunWrites, RowAction: RowHistory, mcpOnly: true },
  { icons: { inbox: Stamp }, ownFrame: INBOX_PATH, mcpOnly: true },
  { icons: { copy: HardDrive } },
  { icons: { people: Users, account: UserRound } },
  { icons: { usage: Activity } },
  { icons: { permissions: ShieldCheck } },
  { icons: { requests: Inbox } },
];

/** A part would call routes that are closed, unless it is marked. */
const MCP_ONLY_SLOTS = SLOTS.map((slots) => (slots.mcpOnly ? slots : { icons: slots.icons }));

/** Puts the features into their slots. */
export function Features({ children }: { children: ReactNode }): ReactNode {
  return <SlotsContext value={useMcpOnly() ? MCP_ONLY_SLOTS : SLOTS}>{children}</SlotsContext>;
}
