/** What a feature may ask of the app about the client that is open. One request is carried out at a time. */
export interface ClientSwitcher {
  /** The open client: a folder's name, or `STARTING_CLIENT`. */
  openId(): string;
  /** The client that the app's flags name, unless that is one of the folders. */
  starting?: { profileFile: string | undefined; simulated: boolean; company?: string; dir: string };
  /** If the client cannot be opened, the open one stays. */
  open(id: string): Promise<void>;
  /**
   * Changes a client's files while nothing has it open, and opens it again if it was. `change` gives the way to undo
   * itself, which is taken if the client then does not open.
   */
  whileClosed(id: string, change: () => Promise<() => void> | (() => void)): Promise<void>;
}
