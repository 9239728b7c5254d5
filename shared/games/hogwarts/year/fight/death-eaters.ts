import type { Seat } from "#shared/engine/game.ts";
import { best } from "#shared/engine/list.ts";
import { newStance } from "../../core/combat.ts";
import { type DeathEaterId, SHEETS, startingDraws } from "../../core/sheets.ts";
import { meanDamage } from "../../core/tactics.ts";
import type { Guard, PublicState, Rule, State, YearStep } from "../shapes.ts";
import { pupilAt, rivalsOf } from "../teams.ts";
import { startDeathEater } from "./wizard.ts";

/** The nearest rival to the right picks this seat's Death Eaters. Null: each token has its own. */
export function pickerFor(sight: PublicState, seat: Seat): Seat | null {
  return sight.options.corrected ? (rivalsOf(sight, seat)[0] ?? null) : null;
}

const unbeaten = ({ deathEaters }: PublicState): DeathEaterId[] => [
  ...new Set(deathEaters.map(({ sheet }) => sheet)),
];

/** Of those who are left, the one who would take the most life from this pupil before he fell. */
export function toughestFor(sight: PublicState, seat: Seat): DeathEaterId {
  const pupil = pupilAt(sight, seat);
  return best(unbeaten(sight), (sheet) => {
    const { life, resistance } = SHEETS[sheet];
    const rolls = life / meanDamage(pupil, newStance(pupil.sheet), resistance);
    const blow = meanDamage({ sheet, life }, newStance(sheet), SHEETS[pupil.sheet].resistance);
    return rolls * blow + startingDraws(sheet).length;
  });
}

/** Whom a seat should expect to fight at a token. */
export function expectedAt(sight: PublicState, seat: Seat, guard: Guard): DeathEaterId {
  return pickerFor(sight, seat) === null ? guard.sheet : toughestFor(sight, seat);
}

export function meetDeathEater(state: State, seat: Seat, guard: Guard, step: YearStep): void {
  const picker = pickerFor(state, seat);
  if (picker === null) startDeathEater(state, seat, guard.sheet, step);
  else state.phase = { type: "pick", seat: picker };
}

/** Two tokens swap sheets, so that a sheet leaves the game with the token that is beaten. */
export function bringToPupil(sight: PublicState, sheet: DeathEaterId): void {
  const here = sight.deathEaters.find(({ square }) => square === pupilAt(sight, sight.turn).square);
  const there = sight.deathEaters.find((guard) => guard.sheet === sheet);
  if (here && there) [there.sheet, here.sheet] = [here.sheet, sheet];
}

export const pick: Rule<"pick"> = {
  offers: (known) => unbeaten(known).map((sheet) => ({ type: "pick", sheet })),
  fault: (known, _seat, { sheet }) =>
    unbeaten(known).includes(sheet) ? null : "no_such_death_eater",
  apply(state, seat, { sheet }, step) {
    bringToPupil(state, sheet);
    step.emit({ type: "picked", seat, sheet });
    startDeathEater(state, state.turn, sheet, step);
  },
};
