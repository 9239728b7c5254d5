import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { applyPatch } from "#shared/engine/patch.ts";
import { GAMES } from "#shared/games/registry.ts";
import { recordSchema } from "#shared/protocol/record.ts";
import { restore } from "#shared/table/journal.ts";
import { verify } from "#shared/table/verify.ts";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";
import { Kept } from "./kept.ts";

test.each([...GAMES.keys()])(
  "a whole table of %s wakes as it was, and its record verifies",
  (id) => {
    const game = GAMES.get(id);
    const { min } = game.seats(v.parse(game.options, {}));
    const kept = Kept.playing(Array(min).fill("bot"), { game });
    const record = v.parse(recordSchema, kept.finish());
    const { table } = kept;
    kept.reopen();
    expect(kept.table).toEqual(table);
    expect(kept.failures).toEqual([]);
    expect(verify(game, record)).toEqual({ result: "verified" });
    const last = record.moves.reduce(
      (state, { patch }) => applyPatch(state, patch),
      record.initial,
    );
    expect({ ...last, options: record.options }).toEqual(table.state);
  },
);

test("waking runs no rule, and reads few rows however long the game", () => {
  const kept = Kept.playing(["ana", "bo"]);
  for (let turn = 0; turn < 300; turn++) kept.move(turn % 2 ? "bo" : "ana", { type: "draw" });
  const { table } = kept;
  kept.reopen({ id: alphabet.id, rules: alphabet.rules });
  expect(kept.table).toEqual(table);
  expect(kept.journal.tail(table.seq).entries.length).toBeLessThan(16);
});

test("options are stored once, however many rows and checkpoints follow", () => {
  const game = { ...alphabet, options: v.object({ hand: v.number(), bulk: v.string() }) };
  const kept = Kept.playing(["ana", "bo"], {
    game,
    options: { hand: 3, bulk: "a custom card set" },
  });
  for (let turn = 0; turn < 140; turn++) kept.move(turn % 2 ? "bo" : "ana", { type: "draw" });
  expect(JSON.stringify(kept.journal.rows).match(/a custom card set/g)).toHaveLength(1);
});

test("a table stored under older rules is migrated once, and plays on", () => {
  const kept = Kept.playing(["ana", "bo"]);
  kept.move("ana");
  const { hand } = kept.see("bo").view;
  const later = {
    ...alphabet,
    rules: 3,
    options: v.strictObject({
      ...alphabet.options.entries,
      jokers: v.optional(v.boolean(), false),
    }),
    migrate: (state, from) => ({ ...state, upgrades: [...(state.upgrades ?? []), from] }),
  };
  kept.listener.migrated = vi.fn();
  kept.reopen(later);
  kept.reopen(later);
  expect(kept.listener.migrated).toHaveBeenCalledOnce();
  expect(kept.table.state.upgrades).toEqual([1, 2]);
  expect(kept.see("bo")).toMatchObject({
    rules: 3,
    options: { hand: 3, jokers: false },
    view: { hand },
  });
  const record = kept.finish();
  expect(record.rules).toBe(1);
  expect(verify(later, record)).toEqual({ result: "not_replayed" });
});

test("a table from a later release is left alone, with an error that says so", () => {
  const kept = Kept.playing(["ana", "bo"], { game: { ...alphabet, rules: 2 } });
  expect(() => kept.reopen(alphabet)).toThrow(/needs alphabet rules 2/);
  kept.journal.rows[0].checkpoint.format = 99;
  expect(() => restore(kept.journal, 1)).toThrow(/format 99/);
});

test.each([
  ["its seed", (record) => ({ ...record, seed: "other" }), /commitment/],
  [
    "its seed and commitment",
    (record) => ({ ...record, seed: "other", commitment: digest("other") }),
    /set-up/,
  ],
  ["a salt", (record) => ({ ...record, salts: ["extra"] }), /set-up/],
  [
    "a move",
    (record) => ({
      ...record,
      moves: record.moves.with(0, { ...record.moves[0], move: { type: "draw" } }),
    }),
    /Move 1 /,
  ],
  [
    "a patch",
    (record) => ({ ...record, moves: record.moves.with(1, { ...record.moves[1], patch: [] }) }),
    /Move 2 /,
  ],
  ["its last move gone", (record) => ({ ...record, moves: record.moves.slice(0, -1) }), /outcome/],
  [
    "its outcome",
    (record) => ({ ...record, outcome: { ...record.outcome, winners: [] } }),
    /outcome/,
  ],
])("a record with %s changed does not verify", (_what, tamper, problem) => {
  const record = Kept.playing(["ana", "bo"]).finish();
  expect(verify(alphabet, tamper(record))).toEqual({
    result: "failed",
    problem: expect.stringMatching(problem),
  });
});

test("a record holds a resignation, and no chat or key", () => {
  const kept = Kept.playing(["ana", "bo", "bot"]);
  kept.must("ana", { type: "chat", text: "a private word" });
  kept.must("bo", { type: "resign" });
  const record = kept.finish();
  expect(verify(alphabet, record)).toEqual({ result: "verified" });
  expect(JSON.stringify(record)).not.toMatch(/private word|"key"/);
});
