import { parse } from "valibot";
import { always, type Setter } from "#shared/engine/challenge.ts";
import type { Chance } from "#shared/engine/chance.ts";
import { quietStep } from "#shared/engine/step.ts";
import { FULL_LIFE } from "./content/heroes.ts";
import { CORNERS, SPELLS } from "./content/tower.ts";
import { aelwyn } from "./index.ts";
import type { Aelwyn, State } from "./shapes.ts";

const SEALED = 2;
const FALLEN = 2;
const WORST_WOUND = 5;

/** A siege that is half fought, so that it takes a few rounds and every one counts. */
function draft(chance: Chance): State {
  const level = chance.pick(["printed", "heroic"]);
  const options = parse(aelwyn.options, { level, corrected: true, siege: true, traitor: "never" });
  const state = aelwyn.setup(options, 1, quietStep(chance));
  for (const spell of chance.shuffle(SPELLS).slice(0, SEALED)) state.black[spell] = "sealed";
  for (const corner of chance.shuffle(CORNERS).slice(0, FALLEN)) state.white[corner] = "fallen";
  for (const hero of state.heroes) hero.life = FULL_LIFE - chance.below(WORST_WOUND + 1);
  return state;
}

export const setter: Setter<Aelwyn> = {
  game: aelwyn,
  seats: 1,
  draft,
  fewestMoves: 40,
  plan: always<Aelwyn>((view, chance) => aelwyn.bot(view, "normal", chance)),
};
