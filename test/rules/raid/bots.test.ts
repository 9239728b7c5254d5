import { parse } from "valibot";
import { expect, test } from "vitest";
import { seeded } from "#shared/engine/chance.ts";
import { range, sum } from "#shared/engine/list.ts";
import { simulate } from "#shared/engine/self-play.ts";
import { counted } from "#shared/games/raid/bot/onslaughts.ts";
import { winsRaid } from "#shared/games/raid/bot/win-rate.ts";
import { CARDS } from "#shared/games/raid/content/cards.ts";
import { BOSS_DECK } from "#shared/games/raid/content/decks.ts";
import { raid } from "#shared/games/raid/index.ts";
import { worstEasyLength } from "#test/bench/scorecard/raid.ts";
import biggestNumber from "../../../examples/bots/biggest-number.js";
import { card, Fight } from "./fight.ts";

function winRate(options, level, games) {
  const match = {
    options: parse(raid.options, options),
    levels: Array(4).fill(level),
    seed: "bots",
  };
  const tally = simulate(raid, match, games);
  expect(tally.finished).toBe(games);
  return tally.wins[0] / games;
}

const choice = (fight, level) => raid.bot(fight.view(fight.actors[0]), level, seeded(0));

test("ready-made teams beat Drednaw almost always", () => {
  expect(winRate({}, "normal", 300)).toBeGreaterThan(0.95);
});

test("Cindrake is won about half the time, and 20 points less often by random bots", () => {
  const normal = winRate({ boss: "cindrake" }, "normal", 400);
  expect(normal).toBeGreaterThan(0.4);
  expect(normal).toBeLessThan(0.6);
  expect(winRate({ boss: "cindrake" }, "random", 400)).toBeLessThan(normal - 0.2);
});

test("the first preset takes thought", () => {
  const { options } = raid.presets[0];
  const normal = winRate(options, "normal", 300);
  expect(normal).toBeGreaterThan(0.55);
  expect(normal).toBeLessThan(0.85);
  expect(winRate(options, "strong", 300)).toBeGreaterThan(normal + 0.03);
  expect(winRate(options, "random", 100)).toBeLessThan(0.15);
  expect(winRate(options, biggestNumber, 100)).toBeLessThan(normal - 0.15);
});

test("the last attack of a card of the game is its biggest, as the dull plan takes it to be", () => {
  for (const { attacks } of Object.values(CARDS)) {
    expect(attacks.at(-1).damage).toBe(Math.max(...attacks.map(({ damage }) => damage)));
  }
});

test("random bots finish within five times normal's moves", () => {
  expect(worstEasyLength(raid, { seed: "easy", games: 2 })).toBeLessThan(5);
});

test("only a strong bot keeps a Pokémon fit for the blow that is announced next", () => {
  const fight = new Fight({ boss: "cindrake", level: 2, ploys: true }).pick([
    "magmabull",
    "sproutle",
  ]);
  fight.ploy("spikes", null, { kind: "aim", pair: 0 });
  expect(choice(fight, "normal")).toEqual({ type: "attack", attack: 1 });
  expect(choice(fight, "strong")).toEqual({ type: "attack", attack: 0 });
});

test("a bot picks the ready-made team nearest to the others'", () => {
  const fight = new Fight({}, 2).play({ type: "pick", pair: 1, cards: ["stormray", "dozowl"] }, 1);
  expect(["drednaw", "stonjourner"]).toContain(choice(fight, "normal").cards[0]);
});

test.each(["normal", "strong"])("a %s bot does not cause the fourth knock-out", (level) => {
  const bomb = card(900, { effects: [{ kind: "recoil", amount: 100 }] });
  const fight = new Fight({ level: 1 }).pick([bomb, "thievul"]);
  fight.correct({ type: "knockOuts", value: 3 });
  expect(choice(fight, level)).toEqual({ type: "retreat" });
});

test("a normal bot shelters a Pokémon that any hit would knock out", () => {
  const fight = new Fight({ level: 2 }).pick("thievul").boss("1d");
  expect(choice(fight, "normal")).toEqual({ type: "retreat" });
});

/** A fight in which these cards are all that is left of the Boss's pile. */
function leftWith(fight, ...pile) {
  fight.state.bossDeck = { pile, discards: BOSS_DECK.filter((card) => !pile.includes(card)) };
  return fight;
}

test("the odds of the Boss's turn come from the cards that are left", () => {
  const fight = leftWith(new Fight({ level: 1 }).pick(), "1a", "1e", "2d");
  const odds = counted(fight.view(0), 0).map((each) => [each.attacks.join(), each.probability * 6]);
  expect(Object.fromEntries(odds)).toEqual({ "": 2, 0: 1, 2: 2, "0,2": 1 });
});

test("the odds go on into the discards when the pile runs out", () => {
  const odds = counted(leftWith(new Fight({ level: 1 }).pick(), "2a").view(0), 0);
  const hit = odds.filter(({ attacks }) => attacks.length > 0);
  expect(sum(hit.map(({ probability }) => probability))).toBeCloseTo(5 / 19);
});

test("a strong bot sees that two cards would knock it out, and guards", () => {
  const fight = leftWith(new Fight({ level: 1 }).pick(), "1a", "1c");
  for (const slot of [0, 1]) fight.correct({ type: "damage", pair: 0, slot, value: 140 });
  expect(choice(fight, "normal")).toEqual({ type: "attack", attack: 1 });
  expect(choice(fight, "strong")).toEqual({ type: "attack", attack: 0 });
});

test("against the same decks, strong bots beat Cindrake more often than normal ones", () => {
  const options = parse(raid.options, { boss: "cindrake" });
  const team = Array(4).fill(["stonjourner", "stonjourner"]);
  const wins = (level) => range(300).filter((seed) => winsRaid({ options, team, level }, seed));
  expect(wins("strong").length).toBeGreaterThan(wins("normal").length);
});
