// A backup is a folder: the objects' SQLite files as they lie in a data folder, and a list of them.
import { createHash } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join, sep } from "node:path";
import * as v from "valibot";
import { UsageError } from "./command.ts";
import { readJsonFile } from "./files.ts";

/** Where miniflare keeps every Durable Object. */
export const OBJECTS = "do";
const LIST = "backup.json";

const listSchema = v.object({
  format: v.literal(1),
  made: v.pipe(v.string(), v.isoTimestamp()),
  /** When the server had been down before. */
  outages: v.array(v.tuple([v.number(), v.number()])),
  /** The SHA-256 of each file. */
  files: v.record(v.pipe(v.string(), v.regex(/^do(\/\w[\w.-]*)+$/)), v.string()),
});

export type BackupList = v.InferOutput<typeof listSchema>;

/** SQLite makes its `-shm` index again from the log. */
export function objectFiles(folder: string): string[] {
  const walk = (path: string): string[] =>
    readdirSync(join(folder, path), { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory()) return walk(`${path}/${entry.name}`);
      return /^\w[\w.-]*$/.test(entry.name) && !entry.name.endsWith("-shm")
        ? `${path}/${entry.name}`
        : [];
    });
  return existsSync(join(folder, OBJECTS)) ? walk(OBJECTS) : [];
}

export function isWithin(folder: string, path: string): boolean {
  return `${path}${sep}`.startsWith(`${folder}${sep}`);
}

/** Makes sure that a file is on the disk, and gives its SHA-256. */
export function settle(path: string): string {
  const file = openSync(path, "r+");
  try {
    fsyncSync(file);
    return createHash("sha256").update(readFileSync(file)).digest("hex");
  } finally {
    closeSync(file);
  }
}

/** The list is written last, so a folder that has one is whole. */
export function seal(folder: string, made: Date, outages: BackupList["outages"]): void {
  const files = objectFiles(folder).map((file) => [file, settle(join(folder, file))]);
  const list: BackupList = {
    format: 1,
    made: made.toISOString(),
    outages,
    files: Object.fromEntries(files),
  };
  writeFileSync(join(folder, LIST), JSON.stringify(list, null, 2));
  settle(join(folder, LIST));
}

export function listIn(folder: string): BackupList {
  const path = join(folder, LIST);
  if (!existsSync(folder)) throw new UsageError(`Cannot read ${folder}: there is no such folder`);
  if (!existsSync(path)) throw new UsageError(`${folder} is not a whole backup: it has no ${LIST}`);
  const read = v.safeParse(listSchema, readJsonFile(path));
  if (!read.success) throw new UsageError(`${path} is damaged, or comes from a later release`);
  return read.output;
}

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOENT: "a file is missing",
  ENOTDIR: "a file stands where a folder should",
};

/** Words what the file system refused. Any other error is left as it is. */
export function explained(doing: string, error: unknown): unknown {
  const { code = "", syscall, path, message } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  const cause = CAUSES[code] ? `${CAUSES[code]}${path ? ` (${path})` : ""}` : message;
  return new UsageError(`Cannot ${doing}: ${cause}`);
}
