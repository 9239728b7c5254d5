import { presets } from "#shared/games/hogwarts/quidditch/options.ts";
import type { Quidditch } from "#shared/games/hogwarts/quidditch/shapes.ts";
import type { Audit } from "#test/rules/laws/audit.ts";

const hiddenPiles = (state, seat) => [state.pile, ...state.hands.filter((_, at) => at !== seat)];

export const audit: Audit<Quidditch> = {
  options: [{}, ...presets.map(({ options }) => options)],
  levels: ["random", "random", "normal", "normal", "normal", "strong"],
  phases: ["houses", "lineUp", "actions", "bludger", "race", "card"],
  phase: ({ match }) => match?.phase.type ?? "houses",
  secrets: {
    pile: ({ pile }) => pile,
    hand({ hands }, seat) {
      const cards = hands.filter((_, side) => side !== seat).flat();
      return cards.length > 0 ? cards : null;
    },
  },
  shows: (event, _after, seat) =>
    event.type === "matchCard" || (event.type === "matchDrew" && event.side === seat),
  follows({ match }) {
    if (!match) return null;
    const { squares, quaffle, bludgers, goals, seekers, actions, dice, winner } = match;
    return { squares, quaffle, bludgers, goals, seekers, actions, dice, winner };
  },
  pieces({ match, pile, hands }) {
    if (!match) return null;
    const players = match.squares.map((_, piece) => `player ${piece}`);
    const bludgers = match.bludgers.map(() => "bludger");
    return [...players, ...bludgers, ...pile, ...hands.flat(), ...match.played];
  },
  // Cards come in copies, so a name is a secret only while no copy is in sight.
  hidden(state, seat) {
    const inSight = [...(state.hands[seat] ?? []), ...(state.match?.played ?? [])];
    return hiddenPiles(state, seat)
      .flat()
      .filter((card) => !inSight.includes(card));
  },
  reshuffle(state, seat, chance) {
    const piles = hiddenPiles(state, seat);
    const cards = chance.shuffle(piles.flat());
    for (const pile of piles) pile.splice(0, pile.length, ...cards.splice(0, pile.length));
  },
};
