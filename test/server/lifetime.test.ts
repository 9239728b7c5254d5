import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Caller } from "#test/fixtures/caller.ts";
import { RATES } from "../../worker/live/allowance.ts";
import { follow, scratch, serve } from "./kit.ts";

test("a table carries on after the server is killed and restarted", async () => {
  const data = scratch();
  const first = await serve({ data });
  const table = await new Caller(first.origin).playing(["human", "normal", "human"]);
  await table.play(5);
  const [key, command] = await table.nextMove();
  const answer = await table.must(key, command);
  await first.kill();

  await serve({ data, port: first.port });
  expect((await table.see(key)).seq).toBeGreaterThanOrEqual(answer.seq);
  expect(await table.must(key, command)).toEqual(answer);
  await table.play();
  expect((await table.record()).status).toBe(200);
});

test("an idle table hibernates though its sockets ping, and then carries on with them", async () => {
  const server = await serve({ flags: [] });
  const table = await new Caller(server.origin).playing(["human", "human"]);
  const player = await follow(server, table.id, { key: table.host, moves: true });
  const spectator = await follow(server, table.id);

  // The chat allowance lives only in memory. It refills by half a message a second, so a full one
  // after 14 s shows that the object was put to sleep.
  const chat = async () => {
    let sent = 0;
    while ((await player.command({ type: "chat", text: "hello" })).type === "done") sent++;
    return sent;
  };
  await chat();
  for (let second = 0; second < 14; second++) {
    player.write("ping");
    await sleep(1000);
  }
  await player.until(() => player.of("pong").length === 14);
  expect(await chat()).toBeGreaterThanOrEqual(RATES.chat.burst);

  const done = await player.command({ type: "move", n: 0, move: player.snapshot.moves[0] });
  await spectator.reach(done.seq);
  expect(player.snapshot).toEqual(await table.see(table.host));
  expect(spectator.snapshot).toEqual(await table.see());
});

test("the time for which the server was down is given back to a player's clock", async () => {
  const data = scratch();
  const first = await serve({ data, flags: [] });
  const request = { game: "quidditch", clock: { seconds: 600 } };
  const table = await new Caller(first.origin).playing(["human", "human"], request);
  const deadline = async () => Math.max(...(await table.see()).seats.map((seat) => seat.deadline));
  const before = await deadline();
  await first.kill();
  await sleep(3000);
  await serve({ data, port: first.port, flags: [] });
  const after = await deadline();
  expect(after - before).toBeGreaterThanOrEqual(3000);
  expect(after).toBeLessThanOrEqual(Date.now() + 600_000);
  expect(await deadline()).toBe(after);
});
