import { expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { keyOf } from "#test/fixtures/rehearsal.ts";
import { RATES } from "../../worker/live/allowance.ts";
import { connect, follow, holdClock, inTurn, newCaller, newKey, storedWithChat } from "./kit.ts";

test("a club of 40 on one address makes its tables, and a flood is refused", async () => {
  const caller = newCaller();
  const make = (address) =>
    caller.request("tables", {
      key: newKey(),
      body: { game: "raid", seats: 1 },
      headers: { "CF-Connecting-IP": address },
    });
  const replies = [];
  // The limit counts by the minute, and the minute may turn on the way.
  while (replies.length < 400 && replies.at(-1)?.status !== 429) replies.push(await make("club"));
  expect(replies.length).toBeGreaterThan(120);
  expect(replies.at(-1).body.error.code).toBe("slow_down");
  expect((await make("neighbour")).status).toBe(201);
});

test("spectators and silent sockets never crowd out a player", async () => {
  const table = await newCaller().playing(["human"]);
  await inTurn(LIMITS.spectators, () => follow(table.id));
  const extra = await follow(table.id);
  expect(await extra.until(() => extra.closed)).toBe(4429);
  const silent = await inTurn(LIMITS.silentSockets + 5, () => connect(table.id));
  await Promise.race(silent.map((socket) => socket.until(() => socket.closed)));
  const player = await follow(table.id, { key: table.host, moves: true });
  expect((await player.command({ type: "move", n: 0, move: player.snapshot.moves[0] })).type).toBe(
    "done",
  );
  expect(silent.filter(({ closed }) => closed === 4429)).toHaveLength(6);
});

test("a seat's newest sockets stay, and its oldest makes way", async () => {
  const wait = holdClock();
  const table = await newCaller().playing(["human"]);
  const sockets = await inTurn(LIMITS.socketsPerKey + 1, () => {
    wait(1);
    return follow(table.id, { key: table.host });
  });
  expect(await sockets[0].until(() => sockets[0].closed)).toBe(4429);
  expect(sockets.slice(1).map(({ closed }) => closed)).toEqual(
    Array(LIMITS.socketsPerKey).fill(null),
  );
});

test("a noisy socket is closed, and its table plays on", async () => {
  holdClock();
  const table = await newCaller().playing(["human"]);
  const noisy = await follow(table.id);
  for (const _ of range(RATES.waste.burst + 1)) noisy.write("noise");
  await table.play(3);
  expect(await noisy.until(() => noisy.closed)).toBe(4429);
  expect(noisy.messages.at(-1).error.code).toBe("slow_down");
});

test("signals over the rate are dropped, and a large one is refused", async () => {
  holdClock();
  const table = await newCaller().playing(["human"]);
  const [sender, spectator] = [await follow(table.id, { key: table.host }), await follow(table.id)];
  sender.write({ type: "signal", kind: "ink", data: "x".repeat(LIMITS.signalBytes) });
  for (const data of range(RATES.signals.burst + 20))
    sender.write({ type: "signal", kind: "ink", data });
  await spectator.reach((await sender.command({ type: "chat", text: "done" })).seq);
  expect(spectator.of("signal").filter(({ kind }) => kind === "ink")).toHaveLength(
    RATES.signals.burst,
  );
  expect(sender.of("error")[0].error.code).toBe("too_large");
});

test("chat is slowed, and is allowed again after a pause", async () => {
  const wait = holdClock();
  const table = await newCaller().playing(["human"]);
  const chat = () => table.send(table.host, { type: "chat", text: "hello" });
  const replies = await inTurn(RATES.chat.burst + 1, chat);
  expect(replies.map(({ status }) => status)).toEqual([...Array(RATES.chat.burst).fill(200), 429]);
  wait(2000);
  expect((await chat()).status).toBe(200);
});

test("one key's flood of commands is slowed, and another key is not", async () => {
  holdClock();
  const table = await newCaller().table();
  const socket = await follow(table.id, { key: newKey() });
  const move = { type: "move", n: 0, move: { type: "coin" } };
  const replies = await inTurn(RATES.commands.burst + 1, () => socket.command(move));
  expect(replies.slice(-2).map(({ error }) => error.code)).toEqual(["forbidden", "slow_down"]);
  expect((await table.send(table.host, { type: "addBot" })).status).toBe(200);
});

test("spectators cannot make a table read its history without end, and a player still can", async () => {
  holdClock();
  const { id } = await storedWithChat({ game: "hogwarts" }, 5000, "hello");
  const spectators = await inTurn(RATES.history.burst / 50 + 1, () => follow(id, { since: 0 }));
  expect(spectators.slice(-2).map(({ closed }) => closed)).toEqual([null, 4429]);
  expect(
    (await follow(id, { since: 0, key: keyOf(0) })).messages[0].events.length,
  ).toBeGreaterThanOrEqual(5000);
});
