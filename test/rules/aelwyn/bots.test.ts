import { parse } from "valibot";
import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { playOut } from "#shared/engine/self-play.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import { dealt, Siege } from "./siege.ts";

const GAMES = 150;
const THIEF = 3;

function winRate(level, bot) {
  const options = parse(aelwyn.options, { level });
  const won = range(GAMES).filter(
    (seed) =>
      playOut(aelwyn, { options, levels: Array(6).fill(bot), seed: `${seed}` }).outcome.reason ===
      "sealed",
  );
  return (100 * won.length) / GAMES;
}

const choice = (game) => aelwyn.bot(game.view(game.actors[0]), "normal", seeded("bot"));

test("at the middle level six normal bots win 45 to 70%, 30 points more than random ones", () => {
  const normal = winRate("heroic", "normal");
  expect(normal).toBeGreaterThanOrEqual(45);
  expect(normal).toBeLessThanOrEqual(70);
  expect(normal - winRate("heroic", "random")).toBeGreaterThanOrEqual(30);
}, 60_000);

test("at the top level six normal bots win 15 to 35%", () => {
  const normal = winRate("legendary", "normal");
  expect(normal).toBeGreaterThanOrEqual(15);
  expect(normal).toBeLessThanOrEqual(35);
}, 60_000);

test("strong bots finish a game", () => {
  const match = {
    options: parse(aelwyn.options, { level: "heroic" }),
    levels: ["strong", "strong"],
    seed: "strong",
  };
  expect(playOut(aelwyn, match).outcome).not.toBeNull();
}, 60_000);

test("a Healer goes where its arrows reach the wounded", () => {
  const game = new Siege({ party: ["tank", "archer", "healer"] });
  game.give("walls", { tank: 3, archer: 3, healer: 3 }).give("life", { tank: 1, archer: 2 });
  game.place(12, 1).place(12, 10).roll(12).do("roll");
  expect(choice(game)).toEqual({ type: "place", hex: 5 });
});

test("a Tank shields the hero who would fall", () => {
  const game = new Siege().give("life", { mage: 2 });
  game.tactics({ tank: [3, 10], archer: [3, 14], mage: [3, 15] }).wave(50);
  expect(choice(game)).toEqual({ type: "shield", hero: "mage" });
});

test("a Healer cures a traitor that has given itself away", () => {
  const game = dealt(THIEF)
    .give("life", { thief: 1 })
    .tactics({ healer: [3, 6], thief: [3, 14] })
    .wave(30);
  expect(choice(game)).toEqual({ type: "cure", hero: "thief" });
});
