import type { Refused } from "#shared/engine/game.ts";
import { refuse, type Seat } from "#shared/engine/game.ts";
import { at, best, range } from "#shared/engine/list.ts";
import { homeOf } from "./content/board.ts";
import { TIERS } from "./content/card.ts";
import { houseOf } from "./content/characters.ts";
import { byTier, DECKS } from "./content/spells.ts";
import type { Telling } from "./events.ts";
import { HEAD_START, hangMedals } from "./honours.ts";
import { SCHOOLINGS } from "./marking.ts";
import type { MoveOf } from "./move.ts";
import type { Options } from "./options.ts";
import type { Reason, State, Wizard } from "./shapes.ts";
import { beginRound } from "./turn.ts";

function newcomer(): Wizard {
  return {
    character: null,
    level: "firstCycle",
    trail: [0],
    years: 0,
    points: { exams: 0, duels: 0, penalties: 0 },
    honours: 0,
    validated: [],
    handedIn: null,
    report: null,
  };
}

export function setup(options: Options, seats: number, { chance }: Telling): State {
  const piles = byTier((tier) => chance.shuffle(DECKS[tier]));
  return {
    options,
    round: 1,
    first: 0,
    turn: 0,
    wizards: range(seats).map(newcomer),
    medals: hangMedals(options, chance),
    phase: { type: "enrol" },
    ending: null,
    hands: range(seats).map(() => TIERS.flatMap((tier) => piles[tier].splice(-1))),
    piles,
  };
}

export function enrol(
  state: State,
  seat: Seat,
  { character, level }: MoveOf<"enrol">,
  step: Telling,
): Refused<Reason> {
  const { wizards } = state;
  if (wizards.some((wizard) => wizard.character === character)) return refuse("character_taken");
  Object.assign(at(wizards, seat), { character, level, trail: [homeOf(houseOf(character))] });
  step.emit({ type: "enrolled", seat, character, level });
  if (wizards.some((wizard) => wizard.character === null)) return;

  // The youngest begins. Nobody is asked their age, so the lowest level stands for it.
  state.first = best(range(wizards.length), (each) => -SCHOOLINGS.indexOf(at(wizards, each).level));
  for (const [each, wizard] of wizards.entries()) {
    if (state.options.honours && each !== state.first) wizard.years = HEAD_START;
  }
  beginRound(state, 1, step);
}
