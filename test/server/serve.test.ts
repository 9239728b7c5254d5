import { once } from "node:events";
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { Caller, newKey } from "#test/fixtures/caller.ts";
import { BIN } from "#test/fixtures/server.ts";
import { follow, runProgram, scratch, serve, tablee } from "./kit.ts";

const ADMIN_TOKEN = "a-token-for-the-tests";
const NOBODY = 65_534;

const refusal = (cause) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^tablee: [^\\n]*${cause}\\n$`)),
});

async function workerdOf({ pid }) {
  const { stdout } = await runProgram("pgrep", ["-P", String(pid), "workerd"]);
  expect(stdout).toMatch(/^\d+\n$/);
  return Number(stdout);
}

/** A process that has ended may stay listed, as a zombie, until it is reaped. */
async function isRunning(pid) {
  return /^\s*[^Z\s]/.test((await runProgram("ps", ["-o", "stat=", "-p", String(pid)])).stdout);
}

/** Whether guesses at the admin token, each with its own headers, meet the limit of one address. */
async function meetsLimit(server, headersOf) {
  const caller = new Caller(server.origin);
  // The limit is 30 a minute, and the minute may turn on the way.
  for (let guess = 1; guess <= 62; guess++) {
    const { status } = await caller.request("admin", { key: "guess", headers: headersOf(guess) });
    if (status === 429) return true;
    expect(status).toBe(403);
  }
  return false;
}

test("when workerd dies, serve says so and exits, though a player is connected", async () => {
  const server = await serve({ flags: [] });
  await follow(server, (await new Caller(server.origin).table()).id);
  process.kill(await workerdOf(server), "SIGKILL");
  expect(await server.exited).toBe(1);
  expect(server.output()).toMatch(/tablee: workerd has stopped \(SIGKILL\)/);
});

test.each(["SIGKILL", "SIGTERM", "SIGHUP"])(
  "%s to serve alone ends workerd, and frees the port and the folder",
  async (signal) => {
    const data = scratch();
    const server = await serve({ data, flags: [] });
    const { id } = await new Caller(server.origin).table();
    const workerd = await workerdOf(server);
    expect(await isRunning(workerd)).toBe(true);
    process.kill(server.pid, signal);
    await expect.poll(() => isRunning(workerd), { timeout: 30_000 }).toBe(false);
    await server.exited;
    const next = await serve({ data, port: server.port, flags: [] });
    expect((await new Caller(next.origin).request(`tables/${id}`)).status).toBe(200);
  },
);

test("a port or a folder that another server has is refused in one line, and that one goes on", async () => {
  const server = await serve({ flags: [] });
  const link = join(scratch(), "link");
  symlinkSync(server.data, link);
  expect(await tablee("serve", "--port", String(server.port), "--data", scratch())).toEqual(
    refusal("the port is in use"),
  );
  for (const data of [server.data, link]) {
    expect(await tablee("serve", "--port", "0", "--data", data)).toEqual(
      refusal("another server is using it"),
    );
  }
  expect((await new Caller(server.origin).table()).id).toBeDefined();
});

test("a data folder that cannot be written, in whole or in part, is refused", async () => {
  const root = scratch();
  const [shut, open] = [join(root, "shut"), join(root, "open")];
  const file = join(open, "table.sqlite");
  mkdirSync(shut, { mode: 0o555 });
  mkdirSync(open);
  writeFileSync(file, "", { mode: 0o444 });
  chmodSync(root, 0o755);
  chmodSync(open, 0o777);
  // Nothing is read-only to root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const start = (data) =>
    runProgram(process.execPath, [BIN, "serve", "--port", "0", "--data", data], user);
  expect(await start(shut)).toEqual(refusal("it is read-only"));
  expect(await start(join(shut, "within"))).toEqual(refusal("it is read-only"));
  expect(await start(open)).toEqual(refusal("table.sqlite is read-only"));
  expect(await start(file)).toEqual(refusal("it is not a folder"));
});

test("a client cannot choose its address", async () => {
  const server = await serve({ flags: [], env: { ADMIN_TOKEN } });
  const forged = (guess) => ({
    "CF-Connecting-IP": `192.0.2.${guess}`,
    "X-Forwarded-For": `192.0.2.${guess}`,
  });
  expect(await meetsLimit(server, forged)).toBe(true);
});

test("--trust-proxy believes the last address in the header that it names, and no other", async () => {
  const server = await serve({ flags: ["--trust-proxy", "X-Forwarded-For"], env: { ADMIN_TOKEN } });
  const many = (guess) => ({ "X-Forwarded-For": `198.51.100.1, 192.0.2.${guess}` });
  const one = (guess) => ({
    "X-Forwarded-For": `192.0.2.${guess}, 198.51.100.1`,
    "CF-Connecting-IP": `192.0.2.${guess}`,
  });
  expect([await meetsLimit(server, many), await meetsLimit(server, one)]).toEqual([false, true]);
});

test("an offer of HTTP/2, or of a socket where there is none, gets a plain answer", async () => {
  const { origin } = await serve({ flags: [] });
  const ask = async (path, Upgrade, body) => {
    const headers = { Connection: "Upgrade", Upgrade, Authorization: `Bearer ${newKey()}` };
    const sent = request(origin + path, { method: body ? "POST" : "GET", headers }).end(body);
    const [answer] = await once(sent, "response");
    return [answer.statusCode, JSON.parse(await text(answer))];
  };
  expect(await ask("/api/tables", "h2c", '{"game":"raid","seats":1}')).toEqual([
    201,
    { id: expect.any(String) },
  ]);
  expect(await ask("/api/health", "websocket")).toEqual([200, { ok: true }]);
});

test("/admin is there only when ADMIN_TOKEN is set", async () => {
  const statuses = async (env) => {
    const { origin } = await serve({ flags: [], env });
    const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
    const get = async (path) => (await fetch(origin + path, { headers })).status;
    return [await get("/admin"), await get("/api/admin")];
  };
  expect(await statuses({ ADMIN_TOKEN: "" })).toEqual([404, 404]);
  expect(await statuses({ ADMIN_TOKEN })).toEqual([200, 200]);
});
