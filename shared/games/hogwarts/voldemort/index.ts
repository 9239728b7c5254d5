import type { Game } from "#shared/engine/game.ts";
import { bot } from "./bot/index.ts";
import { content } from "./content/index.ts";
import { move } from "./move.ts";
import { moves } from "./moves.ts";
import { options, presets, SEATS } from "./options.ts";
import { seatsOf, sideAt } from "./pawns.ts";
import { play } from "./play.ts";
import { setup } from "./setup.ts";
import type { Return } from "./shapes.ts";
import { actorOf } from "./turn.ts";
import { imagine, view } from "./view.ts";

export const voldemort: Game<Return> = {
  id: "voldemort",
  rules: 2,
  options,
  presets,
  content,
  move,
  longest: 800,
  seats: () => SEATS,
  setup,
  view,
  imagine,
  moves,
  play: (state, _seat, played, step) => play(state, played, step),
  bot,

  actors(state) {
    const actor = actorOf(state);
    return actor === null ? [] : [actor];
  },

  outcome: ({ phase }) => (phase.type === "over" ? phase.outcome : null),

  /** A side's only player gives the game away. One hero among several leaves the seat to a bot. */
  resign(state, seat) {
    if (state.seats === 2) return { winners: [1 - seat], reason: "resigned" };
    const concedes = state.phase.type !== "choose" && sideAt(state, seat) === "dark";
    return concedes ? { winners: seatsOf(state, "heroes"), reason: "resigned" } : null;
  },
};
