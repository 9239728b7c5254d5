import { type Game, refuse, type Seat } from "#shared/engine/game.ts";
import { matchBot } from "./bot/index.ts";
import { QUIDDITCH_DECK } from "./content/cards.ts";
import { HOUSES } from "./content/houses.ts";
import { content } from "./content/index.ts";
import { move } from "./move.ts";
import { matchMoves } from "./moves.ts";
import { options, presets, SEATS } from "./options.ts";
import { playMatch } from "./play.ts";
import { startMatch } from "./setup.ts";
import type { Quidditch, State, View } from "./shapes.ts";
import { imagine, view } from "./view.ts";

function actors({ houses, match }: State | View): Seat[] {
  if (!match) return [houses.length];
  return match.winner === null ? [match.turn] : [];
}

function moves(seen: View): Quidditch["move"][] {
  if (seen.you !== actors(seen)[0]) return [];
  if (seen.match) return matchMoves(seen.match, seen.hand);
  const free = HOUSES.filter((house) => !seen.houses.includes(house));
  return free.map((house) => ({ type: "house", house }));
}

export const quidditch: Game<Quidditch> = {
  id: "quidditch",
  rules: 2,
  options,
  presets,
  content,
  move,
  actors,
  view,
  imagine,
  moves,
  longest: 1000,
  seats: () => SEATS,

  setup: (options, _seats, { chance }) => ({
    options,
    houses: [],
    match: null,
    hands: [[], []],
    pile: chance.shuffle(QUIDDITCH_DECK),
  }),

  play(state, seat, move, step) {
    const { match, houses, hands, pile } = state;
    if (move.type !== "house") {
      if (!match) return refuse("not_now");
      return playMatch(match, move, { hands, pile, seats: [[0], [1]] }, step);
    }
    if (match) return refuse("not_now");
    const [first] = houses;
    if (first === move.house) return refuse("house_taken");
    houses.push(move.house);
    step.emit({ type: "houseChosen", seat, house: move.house });
    if (first) state.match = startMatch([first, move.house], state.options, step);
    return undefined;
  },

  outcome: ({ match }) =>
    !match || match.winner === null ? null : { winners: [match.winner], reason: "snitch" },

  bot: (seen, level, chance) =>
    seen.match ? matchBot(seen.match, seen.hand, level, chance) : chance.pick(moves(seen)),

  resign: (_state, seat) => ({ winners: [1 - seat], reason: "resigned" }),
};
