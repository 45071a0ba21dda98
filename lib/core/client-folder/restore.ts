import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isFailure } from "@/lib/core/errors/failure";
import { DATABASE_FILE, listContents, listStateDirs } from "./contents";
import { withDatabase } from "./snapshot";

/** Where a backup is unpacked and checked, before anything is replaced. */
export const stagingDir = (clientDir: string, id: string): string => join(clientDir, `.restoring-${id}`);
/** Where what a restore replaced is kept. */
export const replacedDir = (clientDir: string, id: string): string => join(clientDir, `.before-restore-${id}`);

/**
 * Opens each unpacked database, which proves it whole, and ends what must not go on from an earlier moment: a write
 * that waited may have been sent since. With a new folder id, open pages load anew.
 */
export function prepareUnpacked(folder: string, { keepTokens }: { keepTokens: boolean }): void {
  for (const stateDir of listStateDirs(folder)) {
    withDatabase(stateDir, ({ run }) => {
      // The next start ends every write that is `sending`, in the journal and in the log.
      run(`UPDATE writes SET status = 'sending', write = json_set(write, '$.status', 'sending', '$.restored', json('true'))
        WHERE status IN ('pending_approval', 'sending')`);
      run("DELETE FROM notes WHERE name = 'folder-id'");
      run("DELETE FROM sessions");
      run("DELETE FROM oauth WHERE person IS NOT NULL OR grant_id IS NOT NULL");
      run("UPDATE people SET invitation = NULL, invitation_expires_at = NULL");
      if (!keepTokens) run("UPDATE tokens SET revoked_at = ? WHERE revoked_at IS NULL", new Date().toISOString());
    });
  }
}

/** Whoever was shut out after the backup stays out, unless the database that says so is what was damaged. */
function carryRevocations(from: string, to: string): void {
  if (!existsSync(join(from, DATABASE_FILE))) return;
  try {
    const { tokens, people } = withDatabase(from, ({ all }) => ({
      tokens: all<{ id: string; at: string }>("SELECT id, revoked_at AS at FROM tokens WHERE revoked_at IS NOT NULL"),
      people: all<{ id: string }>("SELECT id FROM people WHERE disabled"),
    }));
    withDatabase(to, ({ run }) => {
      for (const { id, at } of tokens) run("UPDATE tokens SET revoked_at = ? WHERE id = ?", at, id);
      for (const { id } of people) run("UPDATE people SET disabled = 1 WHERE id = ?", id);
    });
  } catch (error) {
    if (!isFailure(error, "storage_failed")) throw error;
    console.error("The replaced database is damaged. Check that no token or person that was shut out is back.");
  }
}

function moveContents(from: string, to: string): void {
  for (const path of listContents(from)) {
    mkdirSync(dirname(join(to, path)), { recursive: true, mode: 0o700 });
    renameSync(join(from, path), join(to, path));
  }
}

/** Puts the staged files in the place of a closed client's, and gives the way back. */
export function swapInStaged(clientDir: string, id: string): () => void {
  const [staged, replaced] = [stagingDir(clientDir, id), replacedDir(clientDir, id)];
  for (const stateDir of listStateDirs(staged)) carryRevocations(join(clientDir, relative(staged, stateDir)), stateDir);
  mkdirSync(replaced, { mode: 0o700 });
  function undo(): void {
    moveContents(clientDir, staged);
    moveContents(replaced, clientDir);
  }
  let undoSoFar = (): void => moveContents(replaced, clientDir);
  try {
    moveContents(clientDir, replaced);
    undoSoFar = undo;
    moveContents(staged, clientDir);
  } catch (error) {
    undoSoFar();
    throw error;
  }
  return undo;
}
