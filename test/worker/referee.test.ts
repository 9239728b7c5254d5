import { expect, test } from "vitest";
import { raid } from "#shared/games/raid/index.ts";
import { verify } from "#shared/table/verify.ts";
import { QUIET_MS } from "../../worker/live/audience.ts";
import { follow, holdClock, newCaller, newKey } from "./kit.ts";

const hit = (damage) => ({ type: "hit", damage });

/** Seat 0 is the host's. It has played, so the table waits for seat 1. */
async function stalled(hosted = true) {
  const options = { mode: "light", level: 1, hosted };
  const table = await newCaller().playing(["human", "human"], { options });
  await table.must(table.host, { type: "move", n: 0, move: hit(100) });
  const { n } = (await table.see()).seats[1];
  return { table, n, phone: table.keys[1] };
}

test("a referee plays for a seat, once however often it is sent, and the record verifies", async () => {
  const { table, n, phone } = await stalled();
  const command = { type: "move", for: 1, n, move: hit(1500) };
  expect(await table.must(table.host, command)).toEqual(await table.must(table.host, command));
  expect(await table.see(phone)).toMatchObject({ you: 1, view: { dealt: [100, 1500, 0, 0] } });
  expect(verify(raid, (await table.record()).body)).toEqual({ result: "verified" });
});

test("a seat that is handed to another key is no longer the first one's", async () => {
  const { table, n, phone } = await stalled();
  const key = newKey();
  await table.must(table.host, { type: "handOver", seat: 1, to: { key, name: " Player  2 " } });
  expect((await table.send(phone, { type: "move", n, move: hit(10) })).status).toBe(403);
  await table.must(key, { type: "move", n, move: hit(20) });
  expect(await table.see(key)).toMatchObject({ you: 1, seats: [{}, { name: "Player 2" }] });
  expect(table.caller.heard.join()).not.toContain(key);
});

test("a bot keeps a seat only until its player is back", async () => {
  const { table, phone } = await stalled();
  await table.must(table.host, { type: "handOver", seat: 1, to: null });
  expect(await table.see(phone)).toMatchObject({ you: null, keptSeat: 1 });
  await table.must(phone, { type: "sit", name: "Player 2" });
  expect((await table.see(phone)).you).toBe(1);
});

test("only a referee plays for a seat, gives one away or erases a running table", async () => {
  const [refereed, plain] = [await stalled(), await stalled(false)];
  const statuses = async ({ table, n }, key, seat) => [
    (await table.send(key, { type: "move", for: seat, n, move: hit(10) })).status,
    (await table.send(key, { type: "handOver", seat, to: null })).status,
    (await table.send(key, { type: "erase" })).status,
  ];
  expect(await statuses(refereed, refereed.phone, 0)).toEqual([403, 403, 403]);
  expect(await statuses(plain, plain.table.host, 1)).toEqual([403, 403, 409]);
  expect(await statuses(refereed, refereed.table.host, 5)).toEqual([400, 400, 200]);
});

test("a roll call finds the socket that has stopped pinging", async () => {
  const { table, phone } = await stalled();
  const turn = holdClock();
  await follow(table.id, { key: phone });
  const quiet = async () => {
    const host = await follow(table.id, { key: table.host });
    host.write({ type: "rollCall" });
    return (await host.until(() => host.of("signal").find(({ data }) => data.quiet))).data;
  };
  expect(await quiet()).toEqual({ seats: [0, 1], spectators: 0, quiet: [] });
  turn(QUIET_MS);
  expect(await quiet()).toEqual({ seats: [0, 1], spectators: 0, quiet: [1] });
});
