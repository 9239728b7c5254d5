import { at } from "#shared/engine/list.ts";
import { searchable, searchIn, useOf } from "../core/cards.ts";
import { answerFault, cardFault, defend, prepare } from "../core/combat.ts";
import { MAGIC, type MagicId } from "../core/content/magic.ts";
import { CLASSROOMS, square } from "../core/map.ts";
import { exchange, rulesOf, takeBlow } from "./combat.ts";
import { CARDS_A_FIGHT, TOKENS_A_TURN } from "./content/limits.ts";
import { STONE, type Token, WAND } from "./content/tokens.ts";
import { handOf, handSize, isCard, putUnder, receive, removeCard, spendCard } from "./hands.ts";
import { carry, findPawn, isHero, pawnOf, tellHealing } from "./pawns.ts";
import { bringBack, canPerformRitual } from "./rebirth.ts";
import type {
  Fight,
  MoveOf,
  Pawn,
  PublicState,
  Reason,
  ReturnStep,
  Rule,
  State,
} from "./shapes.ts";
import { lyingFor, pickUp } from "./tokens.ts";
import { movers } from "./turn.ts";

type Cast = MoveOf<"cast">;

/** Accio calls a token of the caster's side, but neither Hallow, and nothing in the second annex. */
export function summonable(sight: PublicState, { sheet }: Pawn): Token[] {
  if (sight.picked >= TOKENS_A_TURN) return [];
  return lyingFor(sight, sheet).filter(
    (token) =>
      token !== STONE && token !== WAND && square(sight.lying[token] ?? "").board !== "annex2",
  );
}

function targetsOf(sight: PublicState, pawn: Pawn, card: MagicId): readonly Cast["target"][] {
  switch (MAGIC[card].effect.type) {
    case "search":
      return searchable(card);
    case "summon":
      return summonable(sight, pawn);
    case "unlock":
      return CLASSROOMS;
    case "forget":
      return sight.pawns
        .filter((other) => isHero(other.sheet) !== isHero(pawn.sheet) && handSize(other) > 0)
        .map(({ sheet }) => sheet);
    default:
      return [null];
  }
}

function casters(sight: PublicState): Pawn[] {
  const { phase } = sight;
  if (phase.type === "fight") return [pawnOf(sight, at(phase.fight.pawns, phase.fight.go))];
  return phase.type === "start" ? movers(sight) : [];
}

function cardTimingFault({ phase }: PublicState, pawn: Pawn, card: MagicId): Reason | null {
  if (phase.type === "fight") {
    const { stances, go, incoming } = phase.fight;
    return (incoming ? answerFault : cardFault)(at(stances, go), card, CARDS_A_FIGHT);
  }
  if (pawn.pinned && MAGIC[card].effect.type === "unlock") return "pinned";
  return useOf(card) === "turn" || useOf(card) === "search" ? null : "not_now";
}

/** Why a pawn cannot play a card of its hand now, whatever the target. */
export function timingFault(sight: PublicState, pawn: Pawn, card: MagicId): Reason | null {
  return casters(sight).includes(pawn) ? cardTimingFault(sight, pawn, card) : "not_now";
}

function hitTarget(
  state: State,
  pawn: Pawn,
  card: MagicId,
  target: string,
  step: ReturnStep,
): void {
  const rival = findPawn(state, target);
  const token = summonable(state, pawn).find((each) => each === target);
  if (isCard(target)) {
    receive(state, pawn, searchIn(state.decks[MAGIC[card].deck], target, step), step);
  } else if (token) {
    pickUp(state, pawn, token, step);
  } else if (rival) {
    step.consultSecret();
    const lost = step.chance.pick(handOf(state, rival.sheet));
    spendCard(state, rival, lost);
    step.emit({ type: "forgot", pawn: rival.sheet, card: lost });
  } else {
    carry(pawn, target, "spell", step);
  }
}

/** A card that is no attack answers one, takes the place of the dice, or comes before them. */
function guard(state: State, fight: Fight, pawn: Pawn, card: MagicId, step: ReturnStep): void {
  const { diceOrCard } = rulesOf(state);
  const stance = at(fight.stances, fight.go);
  tellHealing(pawn, (diceOrCard ? defend : prepare)(pawn, stance, card), step);
  if (fight.incoming) takeBlow(state, fight, step);
  else if (diceOrCard) fight.go = 1 - fight.go;
}

export const cast: Rule<"cast"> = {
  offers(known) {
    const casts: Cast[] = [];
    for (const pawn of casters(known)) {
      for (const card of new Set(handOf(known, pawn.sheet))) {
        if (cardTimingFault(known, pawn, card)) continue;
        for (const target of targetsOf(known, pawn, card)) {
          casts.push({ type: "cast", pawn: pawn.sheet, card, target });
        }
      }
    }
    return casts;
  },
  fault(known, _seat, { pawn: sheet, card, target }) {
    const pawn = casters(known).find((caster) => caster.sheet === sheet);
    if (!pawn) return "wrong_pawn";
    if (!handOf(known, sheet).includes(card)) return "not_held";
    const aimed = targetsOf(known, pawn, card).includes(target);
    return cardTimingFault(known, pawn, card) ?? (aimed ? null : "wrong_target");
  },
  apply(state, _seat, { pawn: sheet, card, target }, step) {
    const pawn = pawnOf(state, sheet);
    const fight = state.phase.type === "fight" ? state.phase.fight : null;
    step.revealSecret();
    removeCard(state, pawn, card);
    fight?.stances[fight.go]?.played.push(card);
    if (fight && useOf(card) === "attack") {
      exchange(state, fight, card, step);
    } else {
      step.emit({ type: "cast", pawn: sheet, card });
      if (target !== null) hitTarget(state, pawn, card, target, step);
      if (fight) guard(state, fight, pawn, card, step);
    }
    putUnder(state, card);
    // Accio may bring the last token to a Pettigrew who already stands on the pitch.
    if (canPerformRitual(pawn)) bringBack(state, "ritual", step);
  },
};
