import { parse } from "valibot";
import { always, type Setter } from "#shared/engine/challenge.ts";
import type { Chance } from "#shared/engine/chance.ts";
import { at, range } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { BOSS_IDS } from "./content/bosses.ts";
import { CARD_IDS, isPractice } from "./content/cards.ts";
import { PAIRS } from "./content/decks.ts";
import { raid } from "./index.ts";
import type { Raid, RaidStep, State } from "./shapes.ts";

const CREATURES = CARD_IDS.filter(isPractice);
/** Any team wins at level 1, and few that are drawn by lot win at level 3. */
const LEVEL = 2;

/** A Boss with its ploys, against eight different creatures whose strength gives that level. */
function draft(chance: Chance): State {
  const step: RaidStep = quietStep(chance);
  const options = parse(raid.options, { boss: chance.pick(BOSS_IDS), ploys: true });
  const state = raid.setup(options, 1, step);
  const team = chance.shuffle(CREATURES);
  for (const pair of range(PAIRS)) {
    raid.play(
      state,
      0,
      { type: "pick", pair, cards: [at(team, pair), at(team, PAIRS + pair)] },
      step,
    );
  }
  return state.level === LEVEL ? state : draft(chance);
}

export const setter: Setter<Raid> = {
  game: raid,
  seats: 1,
  draft,
  plan: always<Raid>((view, chance) => raid.bot(view, "normal", chance)),
};
