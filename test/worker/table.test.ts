import { abortAllDurableObjects, listDurableObjectIds, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { tableId } from "../../worker/ids.ts";
import { connect, follow, inStorage, newCaller, newKey, stubOf } from "./kit.ts";

test("ten joins at once fill exactly four seats", async () => {
  const table = await newCaller().table({ seats: 4 });
  const keys = range(10).map(newKey);
  const replies = await Promise.all(
    keys.map((key) => table.send(key, { type: "sit", name: "Zoé" })),
  );
  expect(replies.map(({ status, body }) => body.error?.code ?? status).sort()).toEqual([
    ...Array(4).fill(200),
    ...Array(6).fill("table_full"),
  ]);
  const seats = await Promise.all(keys.map(async (key) => (await table.see(key)).you));
  expect(seats.filter((seat) => seat !== null).sort()).toEqual([0, 1, 2, 3]);
});

test("a move resent over HTTP and over a socket is played once", async () => {
  const table = await newCaller().playing(["human", "human"]);
  const [key, command] = await table.nextMove();
  const { seq } = await table.see();
  const socket = await follow(table.id, { key });
  const answers = await Promise.all([
    table.must(key, command),
    socket.command(command),
    table.must(key, command),
  ]);
  expect(answers.map((answer) => answer.seq)).toEqual([seq + 1, seq + 1, seq + 1]);
  expect((await table.see()).seq).toBe(seq + 1);
  expect(socket.of("update")).toHaveLength(1);
});

test("making a table again under the same nonce gives the same table", async () => {
  const caller = newCaller();
  const body = { game: "raid", seats: 2, nonce: "once" };
  const [key, other] = [newKey(), newKey()];
  const ids = [];
  for (const who of [key, key, other])
    ids.push((await caller.request("tables", { key: who, body })).body.id);
  expect(ids[1]).toBe(ids[0]);
  expect(ids[2]).not.toBe(ids[0]);
});

test("a wrong key sees only the spectator's view, and cannot move", async () => {
  const table = await newCaller().playing(["human", "human"], { game: "harmone" });
  await table.play(4);
  const [key, command] = await table.nextMove();
  const stranger = newKey();
  const spectator = await table.see();
  expect(spectator).toMatchObject({ you: null, moves: [], host: false });
  expect((await table.see(key)).view).not.toEqual(spectator.view);
  expect(await table.see(stranger)).toEqual(spectator);
  const socket = await follow(table.id, { key: stranger, moves: true });
  expect(socket.snapshot).toEqual(spectator);

  expect(await table.send(stranger, command)).toMatchObject({
    status: 403,
    body: { error: { code: "forbidden" } },
  });
  expect(await table.send(undefined, command)).toMatchObject({
    status: 401,
    body: { error: { code: "no_key" } },
  });
  expect((await socket.command(command)).error.code).toBe("forbidden");
  expect((await (await follow(table.id)).command(command)).error.code).toBe("no_key");
  expect(await table.see()).toEqual(spectator);
});

async function expectNoTable(id) {
  const caller = newCaller();
  for (const [path, body] of [[""], ["/record"], ["/commands", { type: "sit", name: "Zoé" }]]) {
    const reply = await caller.request(`tables/${id}${path}`, { key: newKey(), body });
    expect(reply).toMatchObject({ status: 404, body: { error: { code: "no_table" } } });
  }
  const socket = await connect(id);
  expect(await socket.until(() => socket.closed)).toBe(4404);
}

test("a made-up table id reaches no object at all", async () => {
  const before = await listDurableObjectIds(env.TABLES);
  await expectNoTable("0123456789abcdef0123456789abcd");
  expect(await listDurableObjectIds(env.TABLES)).toHaveLength(before.length);
});

test("a well-formed id of no table stores nothing", async () => {
  const id = tableId(newKey(), "never made");
  await expectNoTable(id);
  const stored = await inStorage(id, async (storage) => [
    storage.sql.exec("SELECT name FROM sqlite_master").toArray(),
    await storage.getAlarm(),
  ]);
  expect(stored).toEqual([[], null]);
});

test("no reply or message holds the seed, a key or a deck's order before the end", async () => {
  const caller = newCaller();
  const table = await caller.playing(["human", "human", "normal"]);
  const sockets = await Promise.all(
    [table.keys[0], undefined].map((key) => follow(table.id, { key, since: 0, moves: true })),
  );
  expect((await table.record()).body.error.code).toBe("wrong_status");
  const early = [];
  for (let next = await table.nextMove(); next; next = await table.nextMove()) {
    await table.must(...next);
    if (early.length === 0)
      early.push(JSON.stringify([caller.heard, sockets.map(({ messages }) => messages)]));
  }
  const { seq, commitment } = await table.see();
  await Promise.all(sockets.map((socket) => socket.reach(seq)));
  const heard = caller.heard.join() + JSON.stringify(sockets.map(({ messages }) => messages));

  const { body: record } = await table.record();
  expect(digest(record.seed)).toBe(commitment);
  const chanceKey = digest(JSON.stringify(["rules", record.seed, ...record.salts]));
  for (const secret of [record.seed, chanceKey, table.host, digest(table.host), '"pile"']) {
    expect(heard).not.toContain(secret);
  }
  const { bossDeck, cheerDeck } = record.initial;
  expect([bossDeck.pile.length, cheerDeck.pile.length]).toEqual([20, 5]);
  for (const card of [...bossDeck.pile, ...cheerDeck.pile])
    expect(early[0].replaceAll("\\", "")).not.toContain(`"${card}"`);
});

test("each socket's patches keep it equal to its snapshot, and done follows its update", async () => {
  const table = await newCaller().playing(["human", "normal"]);
  const [key] = table.keys;
  const player = await follow(table.id, { key, moves: true });
  const spectator = await follow(table.id);
  while (player.snapshot.status === "playing") {
    const { seats, moves } = await player.until(
      () => (player.snapshot.moves.length > 0 || player.snapshot.outcome) && player.snapshot,
    );
    if (moves.length === 0) break;
    const done = await player.command({ type: "move", n: seats[0].n, move: moves[0] });
    const order = player.messages.filter(({ seq }) => seq === done.seq).map(({ type }) => type);
    expect(order).toEqual(["update", "done"]);
  }
  await spectator.reach(player.snapshot.seq);
  expect(player.snapshot).toEqual(await table.see(key));
  expect(spectator.snapshot).toEqual(await table.see());
});

test("a socket lists moves only if asked, and catches up on the events that it missed", async () => {
  const table = await newCaller().playing(["human"]);
  const [key] = table.keys;
  const present = await follow(table.id, { key });
  const since = present.snapshot.seq;
  expect(present.snapshot).toMatchObject({ actors: [0], moves: [] });
  await table.play(9);
  await present.reach(since + 9);
  const returning = await follow(table.id, { key, since });
  expect(returning.messages[0].events).toEqual(
    present.of("update").flatMap(({ events }) => events),
  );
  expect(returning.messages[0].events.length).toBeGreaterThan(9);
});

test("a player who leaves a game loses their hand at once, on an open socket too", async () => {
  const table = await newCaller().playing(["human", "human"], { game: "harmone" });
  await table.play(4);
  const [key] = await table.nextMove();
  const idle = table.keys.find((other) => other !== key);
  const socket = await follow(table.id, { key: idle });
  await socket.reach((await table.must(idle, { type: "leave" })).seq);
  expect(socket.snapshot.view).toEqual((await table.see()).view);
});

test("a table carries on after its object is thrown away, bots and all", async () => {
  const table = await newCaller().playing(["human", "normal", "normal"]);
  await table.play(3);
  const [key, command] = await table.nextMove();
  const answer = await table.must(key, command);
  await abortAllDurableObjects();
  expect(await table.must(key, command)).toEqual(answer);
  await table.play();
  expect((await table.record()).status).toBe(200);
});

test("a table of bots alone plays to its end, going on by alarm", async () => {
  const table = await newCaller().playing(["normal", "normal"], { game: "harmone" });
  await vi.waitUntil(async () => (await table.see()).status === "finished", { timeout: 120_000 });
  expect((await table.record()).body.moves.length).toBeGreaterThan(40);
});

test("a move whose write fails is told to nobody, and can be sent again", async () => {
  const table = await newCaller().playing(["human", "human"]);
  const [key, command] = await table.nextMove();
  const socket = await follow(table.id, { key, moves: true });
  const before = await table.see(key);
  const run = (query) =>
    runInDurableObject(stubOf(table.id), (_object, { storage }) => void storage.sql.exec(query));
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  await run("ALTER TABLE log RENAME TO away");
  expect((await socket.command(command)).error.code).toBe("unavailable");
  await run("ALTER TABLE away RENAME TO log");
  const [[line]] = logged.mock.calls;
  logged.mockRestore();
  expect(JSON.parse(line)).toMatchObject({ level: "error", event: "command_failed", game: "raid" });
  for (const secret of [key, digest(key), table.id]) expect(line).not.toContain(secret);
  expect(socket.of("update")).toEqual([]);
  expect(await table.see(key)).toEqual(before);
  expect((await socket.command(command)).seq).toBe(before.seq + 1);
  await abortAllDurableObjects();
  expect(await table.see(key)).toEqual(socket.snapshot);
});

test("signals go from a seat to everyone else, with presence, and are never stored", async () => {
  const table = await newCaller().playing(["human", "human"]);
  const [sender, spectator] = [
    await follow(table.id, { key: table.keys[1] }),
    await follow(table.id),
  ];
  spectator.write({ type: "signal", kind: "point", data: "from a spectator" });
  sender.write({ type: "signal", kind: "point", data: { hex: 3 }, seat: 0 });
  const signal = await spectator.until(() =>
    spectator.of("signal").find(({ kind }) => kind === "point"),
  );
  expect(signal).toEqual({ type: "signal", kind: "point", seat: 1, data: { hex: 3 } });
  expect(sender.of("signal").map(({ kind }) => kind)).not.toContain("point");
  expect(spectator.of("signal")[0].data).toEqual({ seats: [1], spectators: 1 });
  expect((await table.see()).seq).toBe(spectator.snapshot.seq);
  sender.socket.close(1000);
  await spectator.until(() => spectator.of("signal").at(-1).data.seats?.length === 0);
});
