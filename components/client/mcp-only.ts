import { createContext, use } from "react";

export const McpOnlyContext = createContext(false);

/** Whether the server was handed over, and so has no forms to show and no demo features. */
export function useMcpOnly(): boolean {
  return use(McpOnlyContext);
}
