// How a backup or a restore asks a running server to keep off its files. The server listens on
// loopback, and leaves the port and a secret in its data folder for the folder's owner alone. A hold
// lasts as long as its connection, so a command that is killed cannot leave the server held.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { UsageError } from "./command.ts";
import { takeIfFree } from "./data-folder.ts";

/** `pause`: the files do not change. `stop`: they are closed too, and may be replaced. */
export type Hold = "pause" | "stop";
export type Release = () => Promise<void>;

const FILE = "control.json";
const PATIENCE_MS = 120_000;

/** Gives the next line each time that it is called, or null once the connection has gone. */
function linesOf(socket: Socket): () => Promise<string | null> {
  const reader = createInterface({ input: socket });
  const lines = reader[Symbol.asyncIterator]();
  socket.setTimeout(PATIENCE_MS, () => socket.destroy());
  socket.on("error", () => undefined).on("close", () => reader.close());
  reader.on("error", () => undefined);
  return async () => (await lines.next().catch(() => null))?.value ?? null;
}

export async function grantHolds(
  folder: string,
  hold: (kind: Hold) => Promise<Release>,
): Promise<void> {
  const secret = randomUUID();
  let turn: Promise<unknown> = Promise.resolve();
  const listener = createServer(async (socket) => {
    const nextLine = linesOf(socket);
    socket.on("data", () => socket.bytesRead > 1024 && socket.destroy());
    const [given, kind] = (await nextLine())?.split(" ") ?? [];
    if (given !== secret || (kind !== "pause" && kind !== "stop")) return void socket.destroy();
    const serve = async (): Promise<void> => {
      const release = await hold(kind);
      socket.write("held\n");
      await nextLine();
      await release();
      socket.end("released\n");
    };
    turn = turn.then(serve).catch(() => socket.destroy());
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = listener.address() as AddressInfo;
  const path = join(folder, FILE);
  rmSync(path, { force: true });
  writeFileSync(path, JSON.stringify({ port, secret }), { mode: 0o600 });
}

function addressIn(folder: string): { port: number; secret: string } {
  try {
    return JSON.parse(readFileSync(join(folder, FILE), "utf8"));
  } catch (error) {
    const isBarred = (error as NodeJS.ErrnoException).code === "EACCES";
    const remedy = isBarred ? "run this as the server's own user" : "stop it first";
    throw new UsageError(`A server is using ${folder}, and cannot be asked to wait: ${remedy}`);
  }
}

/**
 * Does some work while no server writes in the folder. False if a server was there, and was not
 * heard from again afterwards.
 */
export async function whileHeld(folder: string, kind: Hold, work: () => void): Promise<boolean> {
  if (await takeIfFree(folder)) {
    work();
    return true;
  }
  const { port, secret } = addressIn(folder);
  const socket = connect(port, "127.0.0.1");
  const nextLine = linesOf(socket);
  try {
    socket.write(`${secret} ${kind}\n`);
    if ((await nextLine()) !== "held")
      throw new UsageError(`The server that is using ${folder} does not answer: stop it first`);
    work();
    socket.write("done\n");
    return (await nextLine()) === "released";
  } finally {
    socket.destroy();
  }
}
