import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { presets } from "#shared/games/harmone/options.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { SMALL_SET } from "#test/rules/harmone/small-set.ts";
import type { Audit } from "#test/rules/laws/audit.ts";

const inSight = (state, seat) => [
  ...state.sides[seat].discards,
  ...state.sides[seat].victories,
  ...state.fighters.filter((fighter) => fighter.seat === seat).map(({ card }) => card),
];
const outOfSight = ({ deck, hand }) => [...deck, ...hand];

function ofOther({ sides }, viewer, pile) {
  const cards = sides.flatMap((side, seat) => (seat === viewer ? [] : side[pile]));
  return cards.length > 0 ? cards : null;
}

export const audit: Audit<Harmone> = {
  options: [
    ...presets.map(({ options }) => options),
    { starters: ["ember", "tide"] },
    { starters: ["gale", "gale"] },
    { set: SMALL_SET },
  ],

  phases: ["decks", "toss", "turn", "reaction", "over"],
  phase: ({ phase }) => phase.type,

  secrets: {
    "the other's list": (state, seat) => ofOther(state, seat, "list"),
    "the other's hand": (state, seat) => ofOther(state, seat, "hand"),
    "the order of one's own deck": ({ sides }, seat) => sides[seat]?.deck ?? null,
  },

  // The deal shows a seat its hand by its view, and a draw by an event that only it hears in full.
  shows: ({ type, card }) => type === "discarded" || (type === "drew" && card !== undefined),

  // The deal has no event, nor has what an action costs, nor the end of a last turn.
  follows: ({ turns, active, fighters, sides, hand }) =>
    turns > 0 && {
      turns,
      active,
      hand,
      fighters: fighters.map(({ roused, stunned, struck, ...lasting }) => lasting),
      sides: sides.map(({ actions, ...piles }) => piles),
    },

  pieces(state) {
    if (state.phase.type === "decks") return null;
    return state.sides.flatMap((side, seat) =>
      [...outOfSight(side), ...inSight(state, seat)].map((card) => `${seat} ${card}`),
    );
  },

  // Both decks may hold the same card: a name is a secret only while no copy of it is known.
  hidden(state, viewer) {
    const known = [
      ...inSight(state, 0),
      ...inSight(state, 1),
      ...(state.sides[viewer]?.hand ?? []),
    ];
    return state.sides.flatMap(outOfSight).filter((card) => !known.includes(card));
  },

  // The other seat's unseen cards are swapped for any in the set, since its list is secret too.
  reshuffle(state, viewer, chance) {
    for (const [seat, side] of state.sides.entries()) {
      if (seat === viewer) {
        side.deck = chance.shuffle(side.deck);
      } else if (side.list.length > 0) {
        const shown = inSight(state, seat);
        const all = [...catalogueOf(state.options).cards.keys()];
        const others = chance.shuffle(all.filter((card) => !shown.includes(card)));
        side.hand = others.splice(0, side.hand.length);
        side.deck = others.splice(0, side.deck.length);
        side.list = [...shown, ...outOfSight(side)];
      }
    }
  },
};
