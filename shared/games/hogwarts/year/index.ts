import type { Game } from "#shared/engine/game.ts";
import { bot } from "./bot/index.ts";
import { content } from "./content/index.ts";
import { migrate } from "./migrate.ts";
import { move } from "./move.ts";
import { moves } from "./moves.ts";
import { options, presets, seats } from "./options.ts";
import { play } from "./play.ts";
import { setup } from "./setup.ts";
import type { Year } from "./shapes.ts";
import { rivalsOf } from "./teams.ts";
import { actorOf } from "./turn.ts";
import { imagine, view } from "./view.ts";

export const hogwarts: Game<Year> = {
  id: "hogwarts",
  rules: 2,
  options,
  presets,
  content,
  move,
  longest: 6000,
  seats,
  setup,
  view,
  imagine,
  moves,
  play,
  bot,
  migrate,

  actors(state) {
    const actor = actorOf(state);
    return actor === null ? [] : [actor];
  },

  outcome: ({ phase }) => (phase.type === "over" ? phase.outcome : null),

  resign(state, seat) {
    const winners = rivalsOf(state, seat);
    return state.seats === winners.length + 1 && state.seats <= 2
      ? { winners, reason: "resigned" }
      : null;
  },
};
