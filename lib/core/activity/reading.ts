import type { CallDetail } from "./call";

type Answered = Pick<CallDetail, "result" | "touches">;

function answers({ result }: Answered, name: string): boolean {
  return typeof result === "object" && result !== null && name in result;
}

/** How much a call told the agent of the ERP's data. A dry run marks its row as read, but shows none. */
export function countRead(call: Answered): { rows: number; figures: number } {
  const read = answers(call, "write_id") ? [] : call.touches.filter(({ mark }) => mark === "read");
  return {
    rows: read.reduce((sum, { rows }) => sum + rows.length, 0),
    figures: read.length > 0 && answers(call, "exact") ? 1 : 0,
  };
}
