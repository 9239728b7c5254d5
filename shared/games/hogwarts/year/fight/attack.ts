import { remove } from "#shared/engine/list.ts";
import { searchIn, useOf } from "../../core/cards.ts";
import { answerFault, cardFault, defend, prepare } from "../../core/combat.ts";
import { MAGIC, type MagicId } from "../../core/content/magic.ts";
import { isMagic, putUnder, receive, takeFromHand } from "../hand.ts";
import type { Fight, Known, MoveOf, Reason, Rule, State, YearStep } from "../shapes.ts";
import {
  arsenal,
  attackerOf,
  cardLimit,
  fightOf,
  foeCard,
  laidCards,
  rulesOf,
} from "./fighters.ts";
import { attackCard, landStrike } from "./foe-card.ts";
import { attackWizard, landBlow, standGround } from "./wizard.ts";

function strikeBlow(state: State, fight: Fight, card: MagicId | null, step: YearStep): void {
  const { foe } = fight;
  if (foe.kind === "mission" || foe.kind === "duel") attackCard(state, fight, foe, card, step);
  else if (foe.kind === "clash") standGround(state, fight, fight.go + 1, step);
  else attackWizard(state, fight, card, step);
}

export const attack: Rule<"attack"> = {
  offers: () => [{ type: "attack" }],
  fault: (known) => (fightOf(known).incoming ? "answer_first" : null),
  apply: (state, _seat, _move, step) => strikeBlow(state, fightOf(state), null, step),
};

/** Lands the attack that has waited for an answer. */
function landIncoming(state: State, fight: Fight, step: YearStep): void {
  const { foe, incoming } = fight;
  if (!incoming) return;
  delete fight.incoming;
  if (!("when" in incoming)) landBlow(state, fight, incoming, step, true);
  else if (foe.kind === "mission" || foe.kind === "duel")
    landStrike(state, fight, foe, incoming, step);
}

export const endure: Rule<"endure"> = {
  offers: () => [{ type: "endure" }],
  fault: (known) => (fightOf(known).incoming ? null : "not_now"),
  apply: (state, _seat, _move, step) => landIncoming(state, fightOf(state), step),
};

/** Why the fighter whose go it is may not play a card that is within reach. */
export function fightCardFault(known: Known, fight: Fight, card: MagicId): Reason | null {
  const limit = laidCards(fight).includes(card) ? Infinity : cardLimit(known, fight.foe.kind);
  const fault = (fight.incoming ? answerFault : cardFault)(
    attackerOf(known, fight).stance,
    card,
    limit,
  );
  if (fault) return fault;
  const immune = foeCard(fight.foe)?.immune === MAGIC[card].deck;
  return immune && useOf(card) === "attack" ? "immune" : null;
}

export function playableCards(known: Known, fight: Fight): MagicId[] {
  return arsenal(known, fight).filter((card) => fightCardFault(known, fight, card) === null);
}

/** A card that was laid for the mission is played before its twin in hand. */
export function castInFight(state: State, { card, wanted }: MoveOf<"cast">, step: YearStep): void {
  const fight = fightOf(state);
  const { seat, wizard, stance } = attackerOf(state, fight);
  if (!remove(laidCards(fight), card)) {
    step.revealSecret();
    stance.played.push(card);
    if (seat === null) remove(state.foeHand, card);
    else takeFromHand(state, seat, card);
  }
  if (useOf(card) === "attack") {
    strikeBlow(state, fight, card, step);
  } else {
    step.emit({ type: "cast", seat, card });
    const { diceOrCard } = rulesOf(state, fight);
    const amount = (fight.incoming || diceOrCard ? defend : prepare)(wizard, stance, card);
    if (amount > 0) step.emit({ type: "life", seat, amount, life: wizard.life });
    const found = wanted ? searchIn(state.decks[MAGIC[card].deck], wanted, step) : null;
    if (seat !== null) receive(state, seat, [found], step);
    else if (found && isMagic(found)) state.foeHand.push(found);
    if (fight.incoming) landIncoming(state, fight, step);
    else if (diceOrCard) fight.go = 1 - fight.go;
  }
  putUnder(state, card);
}
