import { once } from "node:events";
import { chownSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Caller } from "#test/fixtures/caller.ts";
import { follow, scratch, serve, tablee } from "./kit.ts";

const NOBODY = 65_534;
const PEOPLE = ["human", "human"];

async function must(...args) {
  const { code, stdout, stderr } = await tablee(...args);
  expect(code, stderr).toBe(0);
  return stdout;
}

const refusal = (cause) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^tablee: [^\\n]*${cause}[^\\n]*\\n$`)),
});

const chat = (table, text) => table.must(table.host, { type: "chat", text });

test("a backup made while tables are written holds them all at one moment, and closes no socket", async () => {
  const server = await serve();
  const caller = new Caller(server.origin);
  const tables = [
    await caller.playing(PEOPLE),
    await caller.playing(PEOPLE),
    await caller.playing(PEOPLE),
  ];
  for (const table of tables) await table.play(3);
  const room = await caller.room(["Ana"]);
  const watcher = await follow(server, tables[0].id);
  const first = await Promise.all(tables.map((table) => table.see(table.host)));

  // Each table is written in turn, so at any one moment none is ahead of the one before it.
  let [rounds, isDone] = [0, false];
  const round = async () => {
    for (const table of tables) await chat(table, `Round ${rounds}`);
    rounds++;
  };
  await round();
  const copy = join(scratch(), "copy");
  const backup = must("backup", copy, "--data", server.data).finally(() => {
    isDone = true;
  });
  while (!isDone && rounds < 4000) await round();
  await backup;
  await round();
  await watcher.until(() => watcher.closed || watcher.snapshot.seq === first[0].seq + rounds);
  if (process.platform === "linux") expect(watcher.closed).toBe(null);
  expect(statSync(copy).mode & 0o077).toBe(0);

  const data = join(scratch(), "new");
  await must("restore", copy, "--data", data);
  const other = new Caller((await serve({ data })).origin);
  const written = [];
  for (const [index, { id, keys }] of tables.entries()) {
    const table = other.known(id, keys);
    const { seq, view } = await table.see(table.host);
    expect(view).toEqual(first[index].view);
    written.push(seq - first[index].seq);
    await table.play(1);
  }
  expect(written).toEqual(written.toSorted((a, b) => b - a));
  expect(written[0] - written[2]).toBeLessThanOrEqual(1);
  expect(written[2]).toBeGreaterThanOrEqual(1);
  expect(written[0]).toBeLessThan(rounds);
  const restored = await other.request(`rooms/${room.id}`, { key: room.keys[0] });
  expect(restored.body).toEqual(await room.see(room.keys[0]));
});

test("a restore under a running server goes back, gives clocks their time, and can be undone", async () => {
  const server = await serve();
  const caller = new Caller(server.origin);
  const table = await caller.playing(PEOPLE);
  const timed = await caller.playing(PEOPLE, { clock: { seconds: 3600 } });
  const [before, clocked] = [await table.see(table.host), await timed.see()];
  const copy = join(scratch(), "copy");
  await must("backup", copy, "--data", server.data);
  const backedUp = Date.now();
  await table.play(3);
  const after = await table.see(table.host);
  const later = await caller.table();
  const watcher = await follow(server, table.id);

  const lost = Date.now() - backedUp;
  const said = await must("restore", copy, "--data", server.data);
  expect(said).toContain("Tables that are not in the backup: 1.");
  await watcher.until(() => watcher.closed);
  expect(
    (await follow(server, table.id, { key: table.host, since: after.seq, moves: true })).snapshot,
  ).toEqual(before);
  expect((await later.see()).error.code).toBe("no_table");
  const deadline = ({ seats, actors }) => seats[actors[0]].deadline;
  expect(deadline(await timed.see()) - deadline(clocked)).toBeGreaterThanOrEqual(lost);
  await table.play(1);

  await must("restore", /kept in (.+)\. Restore/.exec(said)[1], "--data", server.data);
  expect(await table.see(table.host)).toEqual(after);
  expect((await later.see()).status).toBe("waiting");
});

test("what cannot be backed up or restored is refused by name, and changes nothing", async () => {
  const server = await serve();
  const { data } = server;
  const table = await new Caller(server.origin).playing(PEOPLE);
  const [folder, copy] = [scratch(), join(scratch(), "copy")];
  await must("backup", copy, "--data", data);
  const watcher = await follow(server, table.id);
  const [entries, list] = [readdirSync(data), readFileSync(join(copy, "backup.json"), "utf8")];
  const file = join(copy, Object.keys(JSON.parse(list).files).at(-1));
  const refuses = async (cause, ...args) => expect(await tablee(...args)).toEqual(refusal(cause));

  await refuses("FOLDER is missing", "backup");
  await refuses("No server has kept tables in", "backup", join(folder, "a"), "--data", folder);
  await refuses("is there already", "backup", copy, "--data", data);
  await refuses("among the files", "backup", join(data, "do/a"), "--data", data);
  await refuses("no such folder", "restore", join(folder, "a"), "--data", data);
  await refuses("has no backup.json", "restore", folder, "--data", data);
  writeFileSync(file, "cut short");
  await refuses("is damaged. Nothing was changed", "restore", copy, "--data", data);
  rmSync(file);
  await refuses("a file is missing", "restore", copy, "--data", data);
  writeFileSync(join(copy, "backup.json"), list.replace('"do/', '"do/../../'));
  await refuses("backup.json is damaged", "restore", copy, "--data", data);

  expect(readdirSync(data)).toEqual(entries);
  expect(readdirSync(folder)).toEqual([]);
  await watcher.reach((await chat(table, "Still here")).seq);
});

test("only the data folder's secret holds the server, and it goes on if the command dies", async () => {
  const server = await serve();
  const table = await new Caller(server.origin).playing(PEOPLE);
  const path = join(server.data, "control.json");
  expect(statSync(path).mode & 0o077).toBe(0);
  const { port, secret } = JSON.parse(readFileSync(path, "utf8"));
  const ask = (line) => {
    const socket = connect(port, "127.0.0.1").on("error", () => undefined);
    socket.write(line);
    return socket;
  };
  const stranger = ask("guess pause\n").resume();
  await once(stranger, "close");
  expect(stranger.bytesRead).toBe(0);
  for (const kind of ["pause", "stop"]) {
    const socket = ask(`${secret} ${kind}\n`);
    expect(String(await once(socket, "data"))).toBe("held\n");
    const waiting = table.see();
    socket.destroy();
    expect((await waiting).status).toBe("playing");
  }
});

test("a folder whose server was killed is backed up whole, and root restores it for its owner", async () => {
  const data = scratch();
  const server = await serve({ data });
  const table = await new Caller(server.origin).playing(PEOPLE);
  await table.play(2);
  const before = await table.see(table.host);
  await server.kill();
  const [copy, target] = [join(scratch(), "copy"), scratch()];
  await must("backup", copy, "--data", data);
  if (process.getuid() === 0) chownSync(target, NOBODY, NOBODY);
  expect(await must("restore", copy, "--data", target)).toContain(
    "No server had kept tables there",
  );
  const owners = readdirSync(target, { recursive: true }).map(
    (file) => statSync(join(target, file)).uid,
  );
  expect(new Set(owners)).toEqual(new Set([statSync(target).uid]));
  const again = new Caller((await serve({ data: target })).origin);
  expect(await again.known(table.id, table.keys).see(table.host)).toEqual(before);
});
