import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, unlinkSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { newSecret } from "@/lib/core/auth/secrets";
import { lockState } from "@/lib/core/client-folder/folder";
import { replaceFileSync } from "@/lib/core/env/replace-file";
import { Failure } from "@/lib/core/errors/failure";

/** A running app, as other commands on this machine reach it. The secret, as a bearer token, is the operator's. */
export interface Instance {
  origin: string;
  secret: string;
}

/** The owner of a state folder holds its lock, and says in a claim file where it listens. */
const claimSchema = z.object({ pid: z.int().positive(), origin: z.url(), secret: z.string() });

// Time for an owner that has just started to write its claim, or for one that was just killed to go.
const LOCK_ATTEMPTS = 20;
const LOCK_RETRY_MS = 50;

const claimsIn = (stateDir: string): string => join(stateDir, "running");

function claimFiles(stateDir: string): string[] {
  const names = existsSync(claimsIn(stateDir)) ? readdirSync(claimsIn(stateDir)) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => join(claimsIn(stateDir), name));
}

function readClaim(file: string): z.output<typeof claimSchema> | undefined {
  try {
    return claimSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return undefined;
  }
}

function writePrivately(file: string, text: string): void {
  replaceFileSync(file, text, { mode: 0o600 });
}

/** A process number alone is not enough: after a crash or a reboot, another program can have it. */
async function isAlive(pid: number, origin: string): Promise<boolean> {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return false;
  }
  return isListening(origin);
}

export function isListening(origin: string): Promise<boolean> {
  const { hostname, port } = new URL(origin);
  return new Promise((resolve) => {
    const socket = connect(Number(port || 80), hostname.replace(/[[\]]/g, ""), () => {
      socket.destroy();
      resolve(true);
    }).on("error", () => resolve(false));
  });
}

/**
 * The app that owns a state folder, and so serves that tenant. Its requests wait until it is ready.
 * It goes by the claim and not by the lock, which an app of version 0.1 does not hold.
 */
export async function findInstance(stateDir: string): Promise<Instance | undefined> {
  for (const claim of claimFiles(stateDir).map(readClaim)) {
    if (claim && (await isAlive(claim.pid, claim.origin))) return { origin: claim.origin, secret: claim.secret };
  }
  return undefined;
}

export function alreadyRunning(origin: string): Failure {
  return new Failure(
    "conflict",
    `Priority Showroom is already running on this data folder, at ${origin}.`,
    "Use that one, or stop it, or give another --data-dir.",
  );
}

/** Kept between starts, so that a browser stays signed in. A damaged one is replaced. */
function operatorSecret(stateDir: string): string {
  const file = join(stateDir, "operator-secret");
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (/^[\w-]{20,}$/.test(kept)) return kept;
  const secret = newSecret();
  writePrivately(file, secret);
  return secret;
}

/** Runs steps that write to the state folder. */
function inFolder<T>(stateDir: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const message = `Cannot write to the data folder ${dirname(stateDir)} (${code}).`;
    if (code === "ENOSPC") throw new Failure("storage_failed", message, "Its disk is full: free some space.");
    throw new Failure("invalid_input", message, "Give a writable one with --data-dir.");
  }
}

async function lockFolder(stateDir: string, ownOrigin: string): Promise<() => void> {
  for (let attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
    const unlock = inFolder(stateDir, () => {
      mkdirSync(claimsIn(stateDir), { recursive: true, mode: 0o700 });
      accessSync(stateDir, constants.W_OK);
      return lockState(stateDir);
    });
    if (unlock) return unlock;
    const owner = await findInstance(stateDir);
    if (owner && owner.origin !== ownOrigin) throw alreadyRunning(owner.origin);
    await sleep(LOCK_RETRY_MS);
  }
  throw new Failure(
    "conflict",
    `Priority Showroom is already running on this data folder, but ${claimFiles(stateDir)[0] ?? claimsIn(stateDir)} does not say where.`,
    "Stop that app and start it again, or give another --data-dir.",
  );
}

/** Makes this process, which already listens at `origin`, the one owner of a state folder. An app that owns two has one secret. */
export async function claimState(
  stateDir: string,
  origin: string,
  appSecret?: string,
): Promise<Instance & { release(): void }> {
  const unlock = await lockFolder(stateDir, origin);
  const file = join(claimsIn(stateDir), `${process.pid}.json`);
  function release(): void {
    if (existsSync(file)) unlinkSync(file);
    unlock();
  }
  return inFolder(stateDir, () => {
    for (const stale of claimFiles(stateDir)) {
      if (!readClaim(stale)) console.error(`${stale} was damaged. No app was using it, so it has been removed.`);
      unlinkSync(stale);
    }
    const secret = appSecret ?? operatorSecret(stateDir);
    writePrivately(file, JSON.stringify({ pid: process.pid, origin, secret }));
    return { origin, secret, release };
  });
}
