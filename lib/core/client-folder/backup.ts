import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from "fflate";
import * as z from "zod";
import { removeSync } from "@/lib/core/env/remove";
import { Failure } from "@/lib/core/errors/failure";

import { localize } from "@/lib/core/text/localize";
import { DATABASE_FILE, isBackedUp, listContents } from "./contents";
import { snapshotFile, type TakeSnapshot } from "./snapshot";

const INDEX_FILE = "showroom-backup.json";
const MAX_BYTES = 2 ** 31 - 1;

const ownerSchema = z.union([z.strictObject({ client: z.string() }), z.strictObject({ erp: z.string() })]);

const indexSchema = z.object({
  version: z.literal(1),
  of: ownerSchema,
  takenAt: z.iso.datetime(),
  /** Each file's SHA-256, since the zip's own checksums are not checked on reading. */
  files: z.record(z.string(), z.string()),
});

/** A client of the Clients page, whose backup has its profile too; or else the ERP that the state is of. */
export type BackupOwner = z.output<typeof ownerSchema>;

export interface Backup extends Pick<z.output<typeof indexSchema>, "of" | "takenAt"> {
  files: Record<string, Uint8Array>;
}

const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

async function readDatabase(stateDir: string, takeSnapshot: TakeSnapshot): Promise<Uint8Array> {
  const id = randomUUID();
  try {
    await takeSnapshot(stateDir, id);
    return readFileSync(snapshotFile(stateDir, id));
  } finally {
    removeSync(snapshotFile(stateDir, id));
  }
}

/** A client's folder as one zip file, without its secrets. */
export async function packBackup(clientDir: string, of: BackupOwner, takeSnapshot: TakeSnapshot): Promise<Uint8Array> {
  const takenAt = new Date().toISOString();
  const isDatabase = (path: string): boolean => posix.basename(path) === DATABASE_FILE;
  const files: Backup["files"] = {};
  // Databases first, so that the simulator's file holds every write that the journal knows of.
  for (const path of listContents(clientDir).filter(isDatabase))
    files[path] = await readDatabase(dirname(join(clientDir, path)), takeSnapshot);
  for (const path of listContents(clientDir).filter(isBackedUp)) files[path] ??= readFileSync(join(clientDir, path));
  const hashes = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, sha256(bytes)]));
  const index: z.output<typeof indexSchema> = { version: 1, of, takenAt, files: hashes };
  return zipSync({ [INDEX_FILE]: strToU8(JSON.stringify(index, null, 2)), ...files }, { level: 3 });
}

function unzip(bytes: Uint8Array): { index: unknown; entries: Unzipped } | undefined {
  let size = 0;
  try {
    const entries = unzipSync(bytes, {
      filter({ originalSize }) {
        size += originalSize;
        if (size > MAX_BYTES) throw new RangeError();
        return true;
      },
    });
    return { index: JSON.parse(strFromU8(entries[INDEX_FILE] ?? new Uint8Array())), entries };
  } catch {
    return undefined;
  }
}

/** Fails unless the file is a backup, and whole. */
export function readBackup(file: string, bytes: Uint8Array): Backup {
  const refusal = (why: "notBackup" | "newerBackup" | "damagedBackup"): Failure =>
    new Failure("invalid_input", localize(`clientErrors.${why}`, { file }), "Nothing was changed.");
  const found = unzip(bytes);
  if (!found) throw refusal("notBackup");
  if (z.object({ version: z.int().min(2) }).safeParse(found.index).success) throw refusal("newerBackup");
  const { data: index } = indexSchema.safeParse(found.index);
  if (!index) throw refusal("damagedBackup");
  const files = Object.entries(index.files).map(([path, hash]) => {
    const content = found.entries[path];
    if (!isBackedUp(path) || !content || sha256(content) !== hash) throw refusal("damagedBackup");
    return [path, content] as const;
  });
  return { of: index.of, takenAt: index.takenAt, files: Object.fromEntries(files) };
}

export function unpackBackup({ files }: Backup, folder: string): void {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, path), bytes, { mode: 0o600 });
  }
}
