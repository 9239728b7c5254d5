import { execFile } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { Follower } from "#test/fixtures/caller.ts";
import { BIN, scratchFolder, startServer } from "#test/fixtures/server.ts";

export function runProgram(program, args, options = {}) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 2 ** 26, ...options }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const tablee = (...args) => runProgram(process.execPath, [BIN, ...args]);

export function scratch() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server that stops with its test. */
export async function serve(settings) {
  const server = await startServer(settings);
  onTestFinished(() => server.kill());
  return server;
}

export async function follow(server, id, hello, kind = "tables") {
  const socket = new WebSocket(`${server.origin.replace("http", "ws")}/api/${kind}/${id}/ws`);
  const follower = new Follower(socket);
  await once(socket, "open");
  socket.on("error", () => undefined);
  return follower.hello(hello);
}
