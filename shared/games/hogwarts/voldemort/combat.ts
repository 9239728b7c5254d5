import { at } from "#shared/engine/list.ts";
import {
  aim,
  awaitsAnswer,
  type Blow,
  type FightRules,
  fightRules,
  type Landing,
  land,
  newStance,
  type Wound,
} from "../core/combat.ts";
import type { MagicId } from "../core/content/magic.ts";
import { CARDS_A_FIGHT } from "./content/limits.ts";
import type { PawnId } from "./content/roles.ts";
import { retire } from "./hands.ts";
import { carry, isHero, pawnOf } from "./pawns.ts";
import { ordersOf } from "./phase.ts";
import type { Fight, Pawn, PublicState, ReturnStep, Rule, State } from "./shapes.ts";
import { stopOnSquare } from "./squares.ts";
import { moveOn } from "./turn.ts";

export const rulesOf = ({ options }: PublicState): FightRules =>
  fightRules(options, "wizard", CARDS_A_FIGHT);

/** The pawn whose go it is, then the other. */
export const fightersOf = (sight: PublicState, { pawns, go }: Fight): [Pawn, Pawn] => [
  pawnOf(sight, at(pawns, go)),
  pawnOf(sight, at(pawns, 1 - go)),
];

/** The pawn that arrives attacks first. */
export function startFight(state: State, pawns: [PawnId, PawnId], step: ReturnStep): void {
  const stances: Fight["stances"] = [newStance(pawns[0]), newStance(pawns[1])];
  state.phase = { type: "fight", fight: { pawns, stances, go: 0 }, orders: ordersOf(state) };
  step.emit({ type: "fightStarted", pawns });
}

/** A winner who had just arrived goes on to use the square. There is no truce afterwards. */
function conclude(state: State, fight: Fight, winner: Pawn, loser: Pawn, step: ReturnStep): void {
  step.emit({ type: "fell", pawn: loser.sheet, to: winner.sheet });
  if (isHero(loser.sheet)) {
    loser.life = 1;
    carry(loser, "start", "defeat", step);
  } else {
    retire(state, loser);
  }
  if (winner.sheet === fight.pawns[0]) stopOnSquare(state, winner, step);
  else moveOn(state, step);
}

function tell({ sheet, life }: Pawn, { lost, shielded }: Wound, step: ReturnStep): void {
  if (lost > 0 || shielded) step.emit({ type: "hurt", pawn: sheet, lost, life, shielded });
}

/** By the time that a blow lands, the go has passed to its target. */
function landOn(state: State, fight: Fight, blow: Blow, step: ReturnStep): Landing {
  const [target, attacker] = fightersOf(state, fight);
  return land(blow, [attacker, target], at(fight.stances, fight.go), 0, step.chance);
}

function settle(state: State, fight: Fight, { hit, recoil }: Landing, step: ReturnStep): void {
  const [target, attacker] = fightersOf(state, fight);
  tell(target, hit, step);
  tell(attacker, recoil, step);
  if (hit.beaten) conclude(state, fight, attacker, target, step);
  else if (recoil.beaten) conclude(state, fight, target, attacker, step);
}

/** One attack, by a card or (null) by the dice. It lands at once, unless it can be answered. */
export function exchange(state: State, fight: Fight, card: MagicId | null, step: ReturnStep): void {
  const [attacker, target] = fightersOf(state, fight);
  const blow = aim(attacker, at(fight.stances, fight.go), card, target.sheet, step.chance);
  fight.go = 1 - fight.go;
  const waits = awaitsAnswer(
    rulesOf(state),
    blow.damage,
    at(fight.stances, fight.go),
    target.backs,
  );
  const attacked = { type: "attacked", pawn: attacker.sheet, target: target.sheet, waits } as const;
  if (waits) {
    fight.incoming = blow;
    step.emit({ ...attacked, ...blow });
  } else {
    const landing = landOn(state, fight, blow, step);
    step.emit({ ...attacked, ...landing.blow });
    settle(state, fight, landing, step);
  }
}

/** The attack that waited lands, answered or not. Its target then has its own go. */
export function takeBlow(state: State, fight: Fight, step: ReturnStep): void {
  if (!fight.incoming) throw new Error("No attack waits for an answer");
  const landing = landOn(state, fight, fight.incoming, step);
  delete fight.incoming;
  step.emit({ type: "dodged", pawn: at(fight.pawns, fight.go), dodges: landing.blow.dodges });
  settle(state, fight, landing, step);
}

export const attack: Rule<"attack"> = {
  offers: () => [{ type: "attack" }],
  fault: ({ phase }) => (phase.type === "fight" && phase.fight.incoming ? "answer_first" : null),
  apply(state, _seat, _move, step) {
    if (state.phase.type === "fight") exchange(state, state.phase.fight, null, step);
  },
};
