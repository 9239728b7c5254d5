import { copyFileSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { explained, isWithin, OBJECTS, objectFiles, seal } from "./backup-folder.ts";
import { type CliCommand, onlyArgument, UsageError } from "./command.ts";
import { whileHeld } from "./control.ts";
import { outagesUntil } from "./uptime.ts";

/** A file's date may be this coarse, so one that is newer could change again unseen. */
const COARSEST_DATE_MS = 3000;

/** Gives a function that brings the copy up to date, and copies only what may have changed. */
function mirror(data: string, copy: string): () => void {
  const copied = new Map<string, string | null>();
  return () => {
    const gone = new Set(copied.keys());
    for (const file of objectFiles(data)) {
      try {
        const { size, mtimeMs } = statSync(join(data, file));
        const mark = `${size} ${mtimeMs}`;
        if (copied.get(file) !== mark) {
          copied.set(file, Date.now() - mtimeMs > COARSEST_DATE_MS ? mark : null);
          mkdirSync(dirname(join(copy, file)), { recursive: true });
          copyFileSync(join(data, file), join(copy, file));
        }
        gone.delete(file);
      } catch (error) {
        // A log goes when its table falls asleep.
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
        copied.set(file, null);
        gone.add(file);
      }
    }
    for (const file of gone) rmSync(join(copy, file), { force: true });
  };
}

async function copyInto(target: string, data: string): Promise<void> {
  const catchUp = mirror(data, target);
  // Most of the copying is done while the server works, so that its pause is short.
  catchUp();
  let made = new Date();
  const wasHeld = await whileHeld(data, "pause", () => {
    made = new Date();
    catchUp();
  });
  if (!wasHeld) throw new UsageError("The server did not wait until the copy was made: try again");
  seal(target, made, outagesUntil(data, made.getTime()));
}

async function run(args: string[]): Promise<void> {
  const options = { data: { type: "string", default: ".data" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [target, data] = [resolve(onlyArgument(positionals, "FOLDER")), resolve(values.data)];
  let isMade = false;
  try {
    if (!statSync(join(data, OBJECTS), { throwIfNoEntry: false }))
      throw new UsageError(`No server has kept tables in ${data}: name its folder with --data`);
    if (existsSync(target)) throw new UsageError(`${target} is there already: name a new folder`);
    if (isWithin(join(data, OBJECTS), target))
      throw new UsageError(`${target} is among the files that it would copy`);
    mkdirSync(dirname(target), { recursive: true });
    // It holds every hand and every chat.
    mkdirSync(target, { mode: 0o700 });
    isMade = true;
    await copyInto(target, data);
  } catch (error) {
    if (isMade) rmSync(target, { recursive: true, force: true });
    throw explained(`back up ${data}`, error);
  }
  console.log(`${data} is backed up in ${target}.`);
}

export const backup: CliCommand = {
  usage: "backup FOLDER [--data DIR]",
  summary: "Copy every table, room and linked player, even while the server runs",
  details: `  FOLDER      a new folder for the copy
  --data DIR  where the server keeps its tables (.data)`,
  run,
};
