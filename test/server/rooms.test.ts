import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { scoresOf } from "#shared/room/score.ts";
import { Caller, newKey } from "#test/fixtures/caller.ts";
import { insideOf, playOut } from "#test/fixtures/rooms.ts";
import { RATES } from "../../worker/live/allowance.ts";
import { follow, serve } from "./kit.ts";

test("a club of 40 on one address comes in by code, and runs ten tables at once within every limit", async () => {
  const server = await serve({ flags: [] });
  const caller = new Caller(server.origin);
  const room = await caller.room(["Organiser"]);
  for (const index of range(39)) {
    room.keys.push(newKey());
    const body = { code: room.code, name: `Child ${index}` };
    expect((await caller.request("rooms/knock", { key: room.keys.at(-1), body })).status).toBe(200);
  }
  const sockets = await Promise.all(
    room.keys.map((key) => follow(server, room.id, { key }, "rooms")),
  );
  for (const { id } of (await insideOf(room)).knocks) {
    await room.must(room.keys[0], { type: "admit", knock: id, accept: true });
  }
  const { seq } = await room.must(room.keys[0], { type: "play", game: "raid", split: true });
  await Promise.all(sockets.map((socket) => socket.reach(seq)));
  const { tables } = sockets[39].snapshot.inside;
  expect(tables.map(({ seats }) => seats.length)).toEqual(Array(10).fill(4));

  const keyOf = ({ member }) =>
    room.keys[sockets.findIndex(({ snapshot }) => snapshot.you === member)];
  const outcomes = await Promise.all(
    tables.map(({ id, seats }) => playOut(caller.known(id, seats.map(keyOf)))),
  );
  const wins = outcomes.flatMap(({ winners }) => winners).length;
  for (const socket of sockets) {
    await socket.until(() => socket.snapshot.inside.results.length === 10);
    const scores = scoresOf(socket.snapshot.inside.results);
    expect([scores.length, scores.filter((score) => score.wins === 1).length]).toEqual([40, wins]);
  }
  expect(server.output()).not.toContain('"level":"error"');
});

test("an idle room hibernates though its sockets ping, and then carries on with them", async () => {
  const server = await serve({ flags: [] });
  const room = await new Caller(server.origin).room(["Zoé"]);
  const member = await follow(server, room.id, { key: room.keys[0] }, "rooms");
  const guest = await follow(server, room.id, { key: newKey() }, "rooms");
  // The allowance lives only in memory, and could not refill by itself in 14 s.
  const chat = async () => {
    let sent = 0;
    while ((await member.command({ type: "chat", text: "hello" })).type === "done") sent++;
    return sent;
  };
  await chat();
  for (let second = 0; second < 14; second++) {
    member.write("ping");
    await sleep(1000);
  }
  expect(await chat()).toBeGreaterThanOrEqual(RATES.chat.burst);
  await member.reach((await guest.command({ type: "join", name: "Max" })).seq);
  expect(member.snapshot).toEqual(await room.see(room.keys[0]));
});
