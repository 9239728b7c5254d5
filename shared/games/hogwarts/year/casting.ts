import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { MAGIC_IDS, searchable, searchIn, useOf } from "../core/cards.ts";
import { MAGIC, type MagicId } from "../core/content/magic.ts";
import type { ObjectId } from "../core/content/objects.ts";
import { CLASSROOMS, squareIds } from "../core/map.ts";
import { castInFight, fightCardFault } from "./fight/attack.ts";
import { arsenal } from "./fight/fighters.ts";
import { discard, handSize, isMagic, putUnder, receive, takeFromHand } from "./hand.ts";
import { haulFault, MOST_HELD, objectsOn, pickUp } from "./objects.ts";
import { send } from "./pupil.ts";
import type { Known, MoveOf, PublicState, Reason, Rule, State, YearStep } from "./shapes.ts";
import { pupilAt, rivalsOf } from "./teams.ts";

type Cast = MoveOf<"cast">;

const BEFORE_ROLLING = new Set(
  MAGIC_IDS.filter((card) => useOf(card) === "turn" || useOf(card) === "search"),
);
const WITHIN_CALL = squareIds(({ rosettes, board }) => rosettes > 0 && board !== "annex2");

const summonable = (sight: PublicState): ObjectId[] => objectsOn(sight, WITHIN_CALL);

const forgetful = (sight: PublicState, seat: Seat): Seat[] =>
  rivalsOf(sight, seat).filter((rival) => handSize(pupilAt(sight, rival)) > 0);

function cardsInReach(known: Known, seat: Seat): MagicId[] {
  const { phase } = known;
  return phase.type === "fight"
    ? arsenal(known, phase.fight)
    : at(known.hands, seat).filter(isMagic);
}

function timingFault(known: Known, card: MagicId): Reason | null {
  const { phase } = known;
  if (phase.type === "fight") return fightCardFault(known, phase.fight, card);
  return BEFORE_ROLLING.has(card) ? null : "not_now";
}

/** One move for each target that a card may have. */
function aimings(sight: PublicState, seat: Seat, card: MagicId): Cast[] {
  switch (MAGIC[card].effect.type) {
    case "search":
      return searchable(card).map((wanted) => ({ type: "cast", card, wanted }));
    case "unlock":
      return CLASSROOMS.map((square) => ({ type: "cast", card, square }));
    case "forget":
      return forgetful(sight, seat).map((rival) => ({ type: "cast", card, seat: rival }));
    case "summon": {
      const held = pupilAt(sight, seat).objects;
      return summonable(sight).flatMap((object): Cast[] =>
        held.length < MOST_HELD
          ? [{ type: "cast", card, object }]
          : held.map((leave) => ({ type: "cast", card, object, leave })),
      );
    }
    default:
      return [{ type: "cast", card }];
  }
}

const haulOf = ({ object, leave }: Cast): { take: ObjectId[]; leave: ObjectId[] } => ({
  take: object ? [object] : [],
  leave: leave ? [leave] : [],
});

function targetFault(sight: PublicState, seat: Seat, move: Cast): Reason | null {
  const { card, wanted, object, leave, square, seat: rival } = move;
  const { type } = MAGIC[card].effect;
  const aimed =
    (wanted ? type === "search" && searchable(card).includes(wanted) : type !== "search") &&
    (square ? type === "unlock" && CLASSROOMS.includes(square) : type !== "unlock") &&
    (rival === undefined
      ? type !== "forget"
      : type === "forget" && forgetful(sight, seat).includes(rival)) &&
    (object ? type === "summon" : type !== "summon" && !leave);
  if (!aimed) return "wrong_target";
  return object ? haulFault(sight, seat, summonable(sight), haulOf(move)) : null;
}

function castBeforeRolling(state: State, seat: Seat, move: Cast, step: YearStep): void {
  const { card, wanted, square, seat: target } = move;
  step.revealSecret();
  takeFromHand(state, seat, card);
  step.emit({ type: "cast", seat, card, ...(target !== undefined && { target }) });
  if (wanted) receive(state, seat, [searchIn(state.decks[MAGIC[card].deck], wanted, step)], step);
  if (square) send(state, seat, square, "spell", step);
  if (target !== undefined) {
    step.consultSecret();
    discard(state, target, [step.chance.pick(at(state.hands, target))], step);
  }
  pickUp(state, seat, haulOf(move), step);
  putUnder(state, card);
}

export const cast: Rule<"cast"> = {
  offers: (known, seat) =>
    cardsInReach(known, seat)
      .filter((card, rank, cards) => !timingFault(known, card) && cards.indexOf(card) === rank)
      .flatMap((card) => aimings(known, seat, card)),
  fault(known, seat, move) {
    if (!cardsInReach(known, seat).includes(move.card)) return "not_in_hand";
    return timingFault(known, move.card) ?? targetFault(known, seat, move);
  },
  apply(state, seat, move, step) {
    if (state.phase.type === "fight") castInFight(state, move, step);
    else castBeforeRolling(state, seat, move, step);
  },
};
