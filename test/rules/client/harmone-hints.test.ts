import { expect, test } from "vitest";
import { client } from "#client/games/harmone/index.ts";
import { language } from "#client/ui/language.ts";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { attack, cast, DRAW, Duel, move, PASS, place } from "#test/rules/harmone/duel.ts";
import { traceGame } from "#test/rules/laws/trace.ts";
import { audit } from "../audits/harmone.ts";
import { expectReleasedRecordShown, SENTENCE } from "./released-record.ts";

const { game } = client;

const adviceOn = (state, you, hinted) =>
  client.advise(hinted, { view: game.view(state, you), you, actors: [you], names: ["Ana", "Bo"] });

test.each(["en", "fr"])("every hint has its words, a reason and a light (%s)", (tongue) => {
  language.value = tongue;
  const kinds = new Set();
  for (const seed of range(6)) {
    const run = { options: optionsOf(game), seats: 2, level: "normal", seed: `hints ${seed}` };
    for (const { state, seat, move: hinted } of traceGame(game, audit, run).positions) {
      const { what, why, point } = adviceOn(state, seat, hinted);
      expect(what).toMatch(SENTENCE);
      expect(why).toMatch(SENTENCE);
      expect(point).not.toEqual([]);
      kinds.add(hinted.type);
    }
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(["starter", "begin", "draw", "place", "play", "move", "attack", "pass"]),
  );
});

function reason(duel, hinted) {
  language.value = "en";
  return adviceOn(duel.state, duel.actors[0], hinted).why.replaceAll("\u00a0", " ");
}

const duel = (mine, theirs) => new Duel(mine, theirs, null).withFullDecks();
const WEAK = { card: "walrus", damage: 5 };

test.each([
  [{ hand: ["fireball"] }, {}, DRAW, "Turns bring no free card, and you hold 1 card."],
  [{ field: { a2: "wisp" } }, {}, move("a2", "a3"), "It is then 2 squares from their base."],
  [{ field: { a4: "wisp" } }, {}, move("a4", "a5"), "Wisp becomes a Victory card."],
  [
    { field: { a4: "wisp" }, victories: ["salamander", "minotaur"] },
    {},
    move("a4", "a5"),
    "That is your third Victory card: you win!",
  ],
  [
    { field: { a2: "wisp" } },
    { field: { a3: "walrus" } },
    move("a2", "a3"),
    "Walking into a foe is a free attack. It leaves Walrus with 3 HP.",
  ],
  [
    { field: { a3: "wisp" } },
    { field: { a3: WEAK }, hand: ["salamander"] },
    attack("a3"),
    "It eliminates Walrus. Only a reaction can prevent that.",
  ],
  [
    { hand: ["fireball"] },
    { field: { a3: WEAK } },
    cast("fireball", "a3"),
    "It eliminates Walrus.",
  ],
  [
    { hand: ["wisp"] },
    { field: { c2: "walrus" } },
    place("wisp", "c1"),
    "It bars the lane down which Walrus is running.",
  ],
])("a hint's reason is that of the position (%#)", (mine, theirs, hinted, why) => {
  expect(reason(duel(mine, theirs), hinted)).toBe(why);
});

test("a reaction's reason names the fighter that it saves", () => {
  const attacked = (hand) =>
    new Duel({ field: { a3: "pawn" } }, { field: { a3: { card: "pawn", damage: 2 } }, hand })
      .withFullDecks()
      .play(attack("a3"));
  expect(reason(attacked(["guard"]), cast("guard"))).toBe("Without it, Fighter 1/3 is eliminated.");
  expect(reason(attacked(["knight"]), PASS)).toBe("You hold no reaction that you can play.");
});

test("the released record is shown and told at every position", () => {
  expectReleasedRecordShown(client, ({ turns, fighters }) =>
    turns > 0 ? fighters.map(({ card, square, damage }) => [card, square, damage]) : [],
  );
});
