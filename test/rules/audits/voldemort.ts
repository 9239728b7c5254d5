import { MAGIC } from "#shared/games/hogwarts/core/content/magic.ts";
import { presets } from "#shared/games/hogwarts/voldemort/options.ts";
import type { Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import type { Audit } from "#test/rules/laws/audit.ts";

const HEROES = ["harry", "ron", "hermione"];

/** The piles, and the hands of the other side: of both sides for a spectator. */
function hiddenLists({ roles, hands, decks }, seat) {
  const role = roles[seat];
  const seen = (sheet) => role && HEROES.includes(role) === HEROES.includes(sheet);
  const unseen = Object.keys(hands).filter((sheet) => !seen(sheet));
  return [decks.spell.pile, decks.potion.pile, ...unseen.map((sheet) => hands[sheet])];
}

export const audit: Audit<Return> = {
  options: [{}, { allHeroes: false }, ...presets.map(({ options }) => options)],
  samples: 12,
  phases: ["choose", "start", "walk", "place", "fight", "answer", "post", "hide", "final", "over"],
  phase: ({ phase }) => (phase.type === "fight" && phase.fight.incoming ? "answer" : phase.type),

  secrets: {
    piles: ({ decks }) => [decks.spell.pile, decks.potion.pile],
    "the other side's hands": (state, seat) => {
      const hands = hiddenLists(state, seat).slice(2);
      return hands.flat().length > 0 ? hands : null;
    },
  },

  /** A card that the seat's side draws, or one that is played or lost face up. */
  shows: (event) => ["drew", "cast", "attacked", "forgot"].includes(event.type) && !!event.card,

  /** The pawns are set on the start square by no event of their own. */
  follows: ({ pawns, lying, horcruxes }) => ({
    pawns: pawns
      .filter(({ square }) => square !== "start" || pawns[0].sheet === "voldemort")
      .map(({ sheet, square, life, tokens }) => ({ sheet, square, life, tokens })),
    lying,
    horcruxes,
  }),

  pieces: ({ decks, hands, lying, aside, pawns }) => [
    ...Object.values(decks).flatMap(({ pile, discards }) => [...pile, ...discards]),
    ...Object.values(hands).flat(),
    ...Object.keys(lying),
    ...aside,
    ...pawns.flatMap(({ tokens }) => tokens),
  ],

  /** The cards of which the seat can see no copy. */
  hidden(state, seat) {
    const copies = {};
    for (const card of hiddenLists(state, seat).flat()) copies[card] = (copies[card] ?? 0) + 1;
    return Object.keys(copies).filter((card) => copies[card] === MAGIC[card].copies);
  },

  reshuffle(state, seat, chance) {
    const lists = hiddenLists(state, seat);
    const shuffled = { spell: [], potion: [] };
    for (const card of chance.shuffle(lists.flat())) shuffled[MAGIC[card].deck].push(card);
    for (const list of lists) {
      for (const [index, card] of list.entries()) list[index] = shuffled[MAGIC[card].deck].pop();
    }
  },
};
