import { createHash } from "node:crypto";
import { once } from "node:events";
import { accessSync, constants, mkdirSync, openSync, readdirSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { UsageError } from "./command.ts";

/** The flag of macOS and the BSDs that opens a file under an exclusive lock. */
const O_EXLOCK = 0x20;

const IN_USE = "another server is using it";
const CAUSES: Record<string, string> = {
  EACCES: "is read-only",
  EPERM: "is read-only",
  EROFS: "is read-only",
  EEXIST: "is not a folder",
  ENOTDIR: "is not a folder",
};

/** The system lets go of these locks however the process ends, so a crash leaves none behind. */
async function lock(folder: string): Promise<void> {
  const name = `tablee-${createHash("sha256").update(realpathSync(folder)).digest("hex")}`;
  const address = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` }[process.platform as string];
  if (!address) {
    openSync(folder, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
    return;
  }
  const holder = createServer((socket) => socket.destroy());
  await once(holder.listen(address).unref(), "listening");
}

const isTaken = ({ code }: NodeJS.ErrnoException): boolean =>
  code === "EADDRINUSE" || code === "EAGAIN";

/** Keeps the folder for this process, unless another has it. */
export function takeIfFree(folder: string): Promise<boolean> {
  return lock(folder).then(
    () => true,
    (error) => (isTaken(error) ? false : Promise.reject(error)),
  );
}

/** Makes the folder if need be, checks that all of it can be written, and keeps it for this process. */
export async function claimDataFolder(folder: string): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true });
    await lock(folder);
    for (const entry of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })]) {
      accessSync(join(folder, entry), constants.R_OK | constants.W_OK);
    }
  } catch (error) {
    const { code = "", path = folder, message } = error as NodeJS.ErrnoException;
    const fault = CAUSES[code] && `${path === folder ? "it" : path} ${CAUSES[code]}`;
    const cause = isTaken(error as Error) ? IN_USE : (fault ?? message);
    throw new UsageError(`Cannot keep tables in ${folder}: ${cause}`);
  }
}
