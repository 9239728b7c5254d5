import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  type BackupList,
  explained,
  listIn,
  OBJECTS,
  objectFiles,
  seal,
  settle,
} from "./backup-folder.ts";
import { type CliCommand, onlyArgument, UsageError } from "./command.ts";
import { whileHeld } from "./control.ts";
import { OUTAGES, outagesUntil, rewindOutages } from "./uptime.ts";

const DAY_MS = 24 * 3600 * 1000;

/** Copies the backup beside the files that it will replace, and checks each copy. */
function stage(source: string, { files }: BackupList, staging: string): void {
  mkdirSync(join(staging, OBJECTS));
  for (const [file, hash] of Object.entries(files)) {
    const copy = join(staging, file);
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(join(source, file), copy);
    // A backup may have been made read-only.
    chmodSync(copy, 0o644);
    if (settle(copy) !== hash)
      throw new UsageError(`${join(source, file)} is damaged. Nothing was changed.`);
  }
}

/** What root restores must belong to the user that the server runs as. */
function giveToOwner(data: string, folder: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(data);
  for (const entry of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })])
    chownSync(join(folder, entry), uid, gid);
}

async function replace(data: string, source: string, list: BackupList): Promise<void> {
  const staging = mkdtempSync(join(data, "restoring-"));
  let now = new Date();
  const aside = join(data, `before-restore-${now.toISOString().replaceAll(":", "")}`);
  let outages: BackupList["outages"] = [];
  let isBack: boolean;
  try {
    stage(source, list, staging);
    rewindOutages(staging, list.outages, new Date(list.made));
    giveToOwner(data, staging);
    isBack = await whileHeld(data, "stop", () => {
      now = new Date();
      outages = outagesUntil(data, now.getTime());
      if (existsSync(join(data, OBJECTS))) {
        mkdirSync(aside, { mode: 0o700 });
        renameSync(join(data, OBJECTS), join(aside, OBJECTS));
        giveToOwner(data, aside);
      }
      for (const name of [OBJECTS, OUTAGES]) renameSync(join(staging, name), join(data, name));
    });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  console.log(`${data} is now as it was at ${list.made}.`);
  if (existsSync(aside)) {
    seal(aside, now, outages);
    giveToOwner(data, aside);
    const isLost = (file: string): boolean =>
      /TableObject\/[\da-f]+\.sqlite$/.test(file) && !list.files[file];
    console.log(`Tables that are not in the backup: ${objectFiles(aside).filter(isLost).length}.`);
    console.log(`All that was replaced is kept in ${aside}. Restore that folder to go back.`);
  } else
    console.log(
      "No server had kept tables there. If you meant another folder, name it with --data.",
    );
  if (now.getTime() - Date.parse(list.made) > DAY_MS)
    console.log("A table's age counts from its last move, so some may expire at once.");
  if (!isBack) throw new UsageError("The server has not started again: see its own output");
}

async function run(args: string[]): Promise<void> {
  const options = { data: { type: "string", default: ".data" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [source, data] = [resolve(onlyArgument(positionals, "FOLDER")), resolve(values.data)];
  try {
    const list = listIn(source);
    if (source === data) throw new UsageError(`${source} cannot be restored over itself`);
    mkdirSync(data, { recursive: true });
    await replace(data, source, list);
  } catch (error) {
    throw explained(`restore ${source}`, error);
  }
}

export const restore: CliCommand = {
  usage: "restore FOLDER [--data DIR]",
  summary: "Go back to a backup, even while the server runs, and keep what it replaces",
  details: `  FOLDER      a folder made by "tablee backup"
  --data DIR  where the server keeps its tables (.data)`,
  run,
};
