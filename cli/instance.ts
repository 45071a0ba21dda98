import {
  accessSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newSecret } from "@/lib/auth/secrets";
import { Failure } from "@/lib/failure";

/** A running app, as other commands on this machine reach it. The secret, as a bearer token, is the operator's. */
export interface Instance {
  origin: string;
  secret: string;
}

/** Each process that wants the state folder leaves one. It owns the folder if it then sees no other's. */
interface Claim extends Partial<Instance> {
  pid: number;
  origin: string;
}

const CLAIM_ATTEMPTS = 20;

const claimsIn = (stateDir: string): string => join(stateDir, "running");

function writePrivately(file: string, text: string): void {
  writeFileSync(`${file}.new`, text, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

/** A process number alone is not enough: after a crash or a reboot, another program can have it. */
async function isAlive({ pid, origin }: Claim): Promise<boolean> {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return false;
  }
  const { hostname, port } = new URL(origin);
  return new Promise((resolve) => {
    const socket = connect(Number(port || 80), hostname.replace(/[[\]]/g, ""), () => {
      socket.destroy();
      resolve(true);
    }).on("error", () => resolve(false));
  });
}

/** A file or folder that is not there, or was removed this moment, counts as none. */
function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

async function liveClaims(stateDir: string, ownOrigin?: string): Promise<Claim[]> {
  const live: Claim[] = [];
  for (const name of unlessMissing(() => readdirSync(claimsIn(stateDir))) ?? []) {
    const file = join(claimsIn(stateDir), name);
    const text = name.endsWith(".json") && unlessMissing(() => readFileSync(file, "utf8"));
    const claim: Claim | undefined = text ? JSON.parse(text) : undefined;
    if (!claim || (ownOrigin && claim.pid === process.pid)) continue;
    if (claim.origin !== ownOrigin && (await isAlive(claim))) live.push(claim);
    else rmSync(file, { force: true });
  }
  return live;
}

/** The app that owns a state folder, and so serves that tenant. Its requests wait until it is ready. */
export async function findInstance(stateDir: string): Promise<Instance | undefined> {
  const { origin, secret } = (await liveClaims(stateDir)).find((claim) => claim.secret) ?? {};
  return origin && secret ? { origin, secret } : undefined;
}

export function alreadyRunning(origin: string): Failure {
  return new Failure(
    "conflict",
    `Priority Showroom is already running on this data folder, at ${origin}.`,
    "Use that one, or stop it, or give another --data-dir.",
  );
}

/** Kept between starts, so that a browser stays signed in. */
function operatorSecret(stateDir: string): string {
  const file = join(stateDir, "operator-secret");
  const secret = unlessMissing(() => readFileSync(file, "utf8")) || newSecret();
  writePrivately(file, secret);
  return secret;
}

function prepareFolder(stateDir: string): void {
  try {
    mkdirSync(claimsIn(stateDir), { recursive: true, mode: 0o700 });
    for (const folder of [stateDir, claimsIn(stateDir)]) accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(
      "invalid_input",
      `Cannot write to the data folder ${dirname(stateDir)} (${code}).`,
      "Give a writable one with --data-dir.",
    );
  }
}

/** Makes this process, which already listens at `origin`, the one owner of a state folder. */
export async function claimState(stateDir: string, origin: string): Promise<Instance & { release(): void }> {
  prepareFolder(stateDir);
  const file = join(claimsIn(stateDir), `${process.pid}.json`);
  const release = (): void => rmSync(file, { force: true });
  for (let attempt = 1; ; attempt++) {
    writePrivately(file, JSON.stringify({ pid: process.pid, origin }));
    const rivals = await liveClaims(stateDir, origin);
    const rival = rivals.find(({ secret }) => secret) ?? rivals[0];
    if (!rival) break;
    release();
    if (rival.secret || attempt === CLAIM_ATTEMPTS) throw alreadyRunning(rival.origin);
    await sleep(Math.random() * 100);
  }
  const secret = operatorSecret(stateDir);
  writePrivately(file, JSON.stringify({ pid: process.pid, origin, secret }));
  return { origin, secret, release };
}
