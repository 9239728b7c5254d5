// Everything here comes from one address, with every rate limit on.
import { afterAll, expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { GAMES } from "#shared/games/registry.ts";
import { Caller, newKey } from "#test/fixtures/caller.ts";
import { startCardService } from "#test/fixtures/card-service.ts";
import { startServer } from "#test/fixtures/server.ts";
import { follow } from "./kit.ts";

const MEMBERS = 40;
const raid = GAMES.get("raid");
const service = await startCardService();
const server = await startServer({ flags: [], env: { CARD_SERVICE_URL: service.url } });
const caller = new Caller(server.origin);

afterAll(async () => {
  await server.stop();
  await service.stop();
});

const everyone = (act) => Promise.all(range(MEMBERS).map(act));

async function served(path, request) {
  const { body } = await caller.request(path, request);
  expect(body.error).toBeUndefined();
  return body;
}

async function playAgainstBot(member) {
  const key = newKey();
  const { id } = await served("tables", { key, body: { game: raid.id, seats: 2, listed: true } });
  const socket = await follow(server, id, { key, since: 0 });
  const send = async (command) => expect((await socket.command(command)).error).toBeUndefined();
  await send({ type: "sit", name: `Member ${member}` });
  await send({ type: "redraw" });
  await send({ type: "say", phrase: "hello" });
  await send({ type: "addBot" });
  await send({ type: "start" });
  const thinking = seeded(id);
  const { snapshot } = socket;
  while (await socket.until(() => snapshot.outcome || snapshot.actors.join() === "0")) {
    if (snapshot.outcome) break;
    const move = raid.bot(snapshot.view, "normal", thinking);
    await send({ type: "move", n: snapshot.seats[0].n, move });
  }
  await send({ type: "say", phrase: "good_game" });
  socket.socket.close();
  return (await served(`tables/${id}/record`)).outcome;
}

test("a club of 40 plays a whole game each, all at once, then another, and reads the records", async () => {
  for (const _ of range(2)) {
    const outcomes = await everyone(playAgainstBot);
    expect(outcomes.filter(({ reason }) => reason !== "too_long")).toHaveLength(MEMBERS);
  }
});

test("a club of 40 watches one table, and looks at the lobby", async () => {
  const table = await caller.playing(["human", "human"]);
  const sockets = await everyone(() => follow(server, table.id, { since: 0 }));
  await everyone(() => served("lobby"));
  await table.play(3);
  const { seq } = await table.see();
  await Promise.all(
    sockets.map((socket) => socket.until(() => socket.closed || socket.snapshot.seq >= seq)),
  );
  expect(sockets.map(({ closed }) => closed)).toEqual(Array(MEMBERS).fill(null));
});

test("a club of 40 looks up two cards each", async () => {
  await everyone(async () => {
    for (const _ of range(2)) {
      const { cards } = await served("cards?name=Câblimaçon&language=fr");
      await served(`cards/${cards[0].id}?language=fr`);
    }
  });
});
