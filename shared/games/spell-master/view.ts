import type { Chance } from "#shared/engine/chance.ts";
import { unseen } from "#shared/engine/deck.ts";
import type { Seat } from "#shared/engine/game.ts";
import { copyState } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { type SpellId, TIERS } from "./content/card.ts";
import { byTier, DECKS } from "./content/spells.ts";
import type { PublicState, State, View } from "./shapes.ts";

/**
 * A card under examination is in every view, the candidate's too, who has already seen it and
 * whose bot needs it. Keeping it off the candidate's screen is the client's job.
 */
export function view(state: State, you: Seat | null): View {
  const { options, round, first, turn, wizards, medals, phase, ending, hands, piles } = state;
  return {
    options,
    round,
    first,
    turn,
    wizards,
    medals,
    phase,
    ending,
    you,
    hand: you === null ? [] : at(hands, you),
    handSizes: hands.map((hand, seat) => (seat === you ? null : hand.length)),
    pileSizes: byTier((tier) => piles[tier].length),
  };
}

function onTheTable({ wizards, phase }: PublicState): SpellId[] {
  return [
    ...wizards.flatMap(({ validated }) => validated),
    ...wizards.flatMap(({ handedIn }) => handedIn?.spell ?? []),
    ...(phase.type === "exam" ? [phase.spell] : []),
    ...(phase.type === "duel" ? phase.duellists.flatMap(({ spell }) => spell ?? []) : []),
  ];
}

export function imagine(seen: View, chance: Chance): State {
  const { you: _you, hand, handSizes, pileSizes, ...hall } = copyState(seen);
  const inSight = [...hand, ...onTheTable(hall)];
  const hidden = byTier((tier) => chance.shuffle(unseen(DECKS[tier], inSight)));
  const piles = byTier((tier) => hidden[tier].splice(0, pileSizes[tier]));
  const held = chance.shuffle(TIERS.flatMap((tier) => hidden[tier]));
  const hands = handSizes.map((size) => (size === null ? hand : held.splice(0, size)));
  return { ...hall, hands, piles };
}
