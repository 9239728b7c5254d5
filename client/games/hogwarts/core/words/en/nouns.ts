import type { CardFault } from "#shared/games/hogwarts/core/combat.ts";
import type { Misstep } from "#shared/games/hogwarts/core/movement.ts";

const refusals: Record<Misstep | CardFault, string> = {
  no_way: "A wall is in the way.",
  turning_back: "You may not turn back during a move.",
  too_far: "That is further than your roll.",
  must_stop: "Someone on the way stops you.",
  cannot_stop: "You may stop early only on a named place.",
  not_in_a_fight: "That card is played before you roll, not in a fight.",
  one_defence: "You have played your one defence card: now attack.",
  card_limit: "You may play no more such cards in this fight.",
  not_a_defence: "Only a shield or a healing card can answer an attack.",
};

export default {
  nouns: {
    spell: "Spell",
    potion: "Potion",
    book: "Book",
    action: "Action",
    event: "Event",
    duel: "Duel",
    object: "Object",
    mission: "Mission",
    quidditch: "Quidditch",
    life: "Life",
    resistance: "Resistance",
    dice: "Attack dice",
    floo: "Floo powder",
    portkey: "Portkey",
    points: "Points",
  },
  refusals,
};
