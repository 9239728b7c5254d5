import { parse } from "valibot";
import { expect, test } from "vitest";
import { range } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { attackSituation } from "#shared/games/raid/attacks.ts";
import { rosterOf } from "#shared/games/raid/campaign/roster.ts";
import { STAGE_IDS, STAGES, STARTERS } from "#shared/games/raid/campaign/stages.ts";
import { starsOf } from "#shared/games/raid/campaign/stars.ts";
import { boss as bossSchema } from "#shared/games/raid/content/bosses.ts";
import { CARDS } from "#shared/games/raid/content/cards.ts";
import { PRACTICE } from "#shared/games/raid/content/practice.ts";
import { tollOf } from "#shared/games/raid/stands.ts";
import { beginRound } from "#shared/games/raid/turns.ts";
import { fightOut, isWon } from "#test/fixtures/campaign.ts";
import { Fight } from "./fight.ts";

function begun(boss, options = {}) {
  const fight = new Fight({ boss, ...options });
  for (const _pair of range(4)) fight.play(fight.moves()[0]);
  return fight;
}
const pick = (pair, ...cards) => ({ type: "pick", pair, cards });
const damages = (fight, slot) => range(4).map((pair) => fight.pokemon(pair, slot).damage);

test("every practice creature is a starter or one Boss's prize, and no trick is taught twice", () => {
  const prizes = STAGE_IDS.flatMap((id) => STAGES[id].prizes);
  expect([...STARTERS, ...prizes].sort()).toEqual(Object.keys(PRACTICE).sort());
  expect(rosterOf(STAGES.eclipsar)).toHaveLength(24);
  expect(new Set(STAGE_IDS.map((id) => STAGES[id].trick)).size).toBe(8);
});

test.each(STAGE_IDS)("%s meets its line-up at its own level, with its ploys in order", (id) => {
  const { boss, level, lineUp, temper } = STAGES[id];
  const { state, chance } = begun(id, { level: (level % 3) + 1, ploys: false });
  expect(parse(bossSchema, boss)).toEqual(boss);
  expect(state).toMatchObject({ round: 1, level, boss: { hp: boss.levels[0].hp } });
  expect(state.pairs.flatMap(({ pokemon }) => pokemon.map(({ card }) => card))).toEqual(lineUp);
  const twice = [...temper.ploys, ...temper.ploys];
  const seen = twice.map(() => {
    const { kind } = state.intent.now;
    beginRound(state, quietStep(chance));
    return kind;
  });
  expect(seen).toEqual(twice);
});

test("a prize fights only the later Bosses, and a card from elsewhere none", () => {
  const prize = pick(0, "tinscarab", "sproutle");
  expect(new Fight({ boss: "gloopking" }).refusal(prize)).toBe("not_won");
  expect(new Fight({ boss: "clatterclaw" }).refusal(prize)).toBeUndefined();
  const last = new Fight({ boss: "eclipsar" });
  expect(last.refusal(prize)).toBeUndefined();
  expect(last.refusal(pick(0, "stonjourner", "sproutle"))).toBe("not_won");
  expect(last.refusal(pick(0, CARDS.starwyrm, "sproutle"))).toBe("not_won");
});

test("a creature is in one place, and the other pairs are offered what is left", () => {
  const fight = new Fight({ boss: "gloopking" });
  expect(fight.refusal(pick(0, "dozowl", "dozowl"))).toBe("creature_taken");
  fight.play(pick(0, "dozowl", "luckhare"));
  expect(fight.refusal(pick(1, "sproutle", "dozowl"))).toBe("creature_taken");
  for (const _pair of range(3)) fight.play(fight.moves()[0]);
  const team = fight.state.pairs.flatMap(({ pokemon }) => pokemon.map(({ card }) => card));
  expect([fight.state.round, new Set(team).size]).toEqual([1, 8]);
});

test("quicksand costs 100 to whoever attacks without having come in, as the board foretells", () => {
  const fight = begun("dunecoil");
  const toll = (slot) => {
    const spot = { pair: 0, slot };
    const { attacks } = CARDS[fight.pokemon(0, slot).card];
    return tollOf(fight.state, spot, attacks[1], attackSituation(fight.state, spot, 1, false));
  };
  expect([toll(0), toll(1)]).toEqual([{ slot: 0, left: 140 }, null]);
  fight.attack(1);
  expect(fight.events()).toContainEqual({ type: "unleashed", ploy: "quicksand" });
  fight.play({ type: "retreat" }).attack(1);
  expect([damages(fight, 0), damages(fight, 1)]).toEqual([
    [100, 0, 0, 0],
    [0, 0, 0, 0],
  ]);
});

test("the eclipse strikes an Active Pokémon only if it has more HP left than its partner", () => {
  // Pair 1 leads with the stronger, pair 2 with the weaker, pair 3 is level, and pair 4 retreats.
  const fight = begun("eclipsar");
  fight.pokemon(2).damage = 40;
  fight.attack(0).attack(0).attack(1).play({ type: "retreat" }).attack(1);
  expect([damages(fight, 0), damages(fight, 1)]).toEqual([
    [170, 0, 40, 0],
    [0, 0, 0, 0],
  ]);
});

test("a win gives fewer stars for each knock-out, and none if people set the figures", () => {
  const { state } = begun("gloopking", { hosted: false });
  const beaten = { ...state, boss: { ...state.boss, damage: state.boss.hp } };
  expect(range(5).map((knockOuts) => starsOf({ ...beaten, knockOuts }))).toEqual([3, 2, 1, 1, 0]);
  expect(starsOf(state)).toBe(0);
  for (const other of [{ hosted: true }, { mode: "light" }]) {
    expect(starsOf({ ...beaten, options: { ...state.options, ...other } })).toBe(0);
  }
});

test.each(STAGE_IDS)("against %s, minding the trick wins more of the same 30 fights", (id) => {
  const wins = (player) =>
    range(30).filter((seed) => isWon(fightOut(id, player, 1000 + seed))).length;
  expect(wins("normal")).toBeGreaterThan(wins("heedless"));
});
