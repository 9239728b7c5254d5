import { parse } from "valibot";
import { always, type Setter } from "#shared/engine/challenge.ts";
import type { Chance } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { quietStep } from "#shared/engine/step.ts";
import { homeOf } from "./content/board.ts";
import { CHARACTERS, houseOf } from "./content/characters.ts";
import { spellOf } from "./content/spells.ts";
import { spellMaster } from "./index.ts";
import type { Move } from "./move.ts";
import { totalOf } from "./scoring.ts";
import type { SpellMaster, State, View } from "./shapes.ts";
import { outline } from "./wand/gesture.ts";
import { pack } from "./wand/stroke.ts";

/** Between them, rounds 4 to 6 examine each of the three tiers. */
const FIRST_ROUND = 4;
const FINAL_ROUND = 6;
/** Two faultless exams give 8 points, so all three must be sat. */
export const MARK_TO_BEAT = 9;

/** The candidate holds a card of each tier and no years. The rival has already sat the test. */
function draft(chance: Chance): State {
  const options = parse(spellMaster.options, { corrected: true, truce: true });
  const state = spellMaster.setup(options, 2, quietStep(chance));
  const characters = chance.shuffle(CHARACTERS);
  for (const [seat, wizard] of state.wizards.entries()) {
    const character = at(characters, seat);
    Object.assign(wizard, { character, trail: [homeOf(houseOf(character))] });
  }
  const rival = at(state.wizards, 1);
  rival.validated = at(state.hands, 1).splice(0);
  rival.points.exams = MARK_TO_BEAT;
  return { ...state, round: FIRST_ROUND, phase: { type: "walk" } };
}

/** Walks as `normal` does, and has learnt each card. */
function studious(view: View, chance: Chance): Move {
  if (view.phase.type !== "exam") return spellMaster.bot(view, "normal", chance);
  const { spell, choices } = view.phase;
  const { formula, kind, gesture } = spellOf(spell);
  const definition = choices.indexOf(spell);
  return { type: "answer", formula: formula.en, kind, definition, stroke: pack(outline(gesture)) };
}

function cutOff({ round, turn, wizards }: State): Seat[] | null {
  if (round < FINAL_ROUND || turn === 0) return null;
  return [totalOf(at(wizards, 0)) > MARK_TO_BEAT ? 0 : 1];
}

export const setter: Setter<SpellMaster> = {
  game: spellMaster,
  seats: 2,
  draft,
  plan: always<SpellMaster>(studious),
  cutOff,
  rival: () => ({ type: "endTurn" }),
};
