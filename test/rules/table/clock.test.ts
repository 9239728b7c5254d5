import { expect, test } from "vitest";
import { nextDue } from "#shared/table/stand-in.ts";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";
import { Kept } from "./kept.ts";

const timed = () => Kept.playing(["ana", "bo"], { clock: { seconds: 5 }, options: { hand: 5 } });

function runOut(kept) {
  kept.now = nextDue(kept.table);
  kept.runBots();
}

test("a listed table has a clock unless its host says otherwise", () => {
  expect(new Kept({ listed: true }).see().clock).toEqual({ seconds: 90 });
  expect(new Kept({ listed: true, clock: null }).see().clock).toBeNull();
  expect(new Kept().see().clock).toBeNull();
});

test("a bot plays a decision at its deadline, and not before", () => {
  const kept = timed();
  expect(kept.see().seats.map(({ deadline }) => deadline)).toEqual([5000, null]);
  kept.now = 4999;
  expect(kept.runBots()).toBe(0);
  kept.now = 5000;
  expect(kept.runBots()).toBe(1);
  expect(kept.see().seats).toMatchObject([{ n: 1, standIn: null }, { deadline: 10_000 }]);
});

test("two timeouts in a row give the seat to a bot, and a move between them does not", () => {
  const kept = timed();
  for (const step of [runOut, "bo", "ana", "bo", runOut]) {
    if (step === runOut) runOut(kept);
    else kept.move(step, { type: "draw" });
  }
  expect(kept.see().seats[0].standIn).toBeNull();
  kept.move("bo", { type: "draw" });
  runOut(kept);
  expect(kept.see("ana")).toMatchObject({ you: 0, seats: [{ standIn: "timeout" }, {}] });
});

test("a table whose people have all timed out twice pauses, until one comes back", () => {
  const kept = timed();
  for (let timeouts = 0; timeouts < 4; timeouts++) runOut(kept);
  expect(kept.see().paused).toBe(true);
  expect(nextDue(kept.table)).toBe(Infinity);
  kept.now = 1e9;
  kept.must("ana", { type: "sit", name: "ana" });
  expect(kept.see()).toMatchObject({ paused: false, seats: [{ deadline: 1e9 + 5000 }, {}] });
});

test("leaving and sitting again keeps the deadline while someone else waits", () => {
  const kept = timed();
  kept.now = 4000;
  kept.must("ana", { type: "leave" });
  kept.must("ana", { type: "sit", name: "ana" });
  expect(kept.see().seats[0].deadline).toBe(5000);
});

test("an idle move keeps the deadline, and does not make up for a timeout", () => {
  const game = {
    ...alphabet,
    idle: (_state, _seat, { type }) => type === "draw",
    play: (state, seat, move, step) =>
      move.type === "draw" ? undefined : alphabet.play(state, seat, move, step),
  };
  const kept = Kept.playing(["ana", "bo"], { game, clock: { seconds: 5 } });
  kept.table.seats[0].timeouts = 1;
  kept.now = 4000;
  kept.move("ana", { type: "draw" });
  expect(kept.see().seats[0]).toMatchObject({ n: 1, deadline: 5000 });
  kept.now = 5000;
  kept.keeper.playDue(kept.now);
  expect(kept.see().seats[0].standIn).toBe("timeout");
});

test("a clock gets back each outage since the last update, once", () => {
  const kept = timed();
  kept.now = 1000;
  kept.move("ana", { type: "draw" });
  const outages = [
    [0, 500],
    [2000, 12_000],
    [13_000, 14_000],
  ];
  for (const now of [15_000, 16_000]) kept.keeper.refund(outages, now);
  expect(kept.see().seats[1].deadline).toBe(1000 + 5000 + 11_000);
});
