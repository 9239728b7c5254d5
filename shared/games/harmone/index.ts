import type { Game } from "#shared/engine/game.ts";
import { bot } from "./bot/bot.ts";
import { content } from "./content/index.ts";
import { other } from "./field.ts";
import { move } from "./move.ts";
import { moves } from "./moves.ts";
import { options, presets } from "./options.ts";
import { actors, play } from "./play.ts";
import { setup } from "./setup.ts";
import type { Harmone } from "./shapes.ts";
import { imagine, view } from "./view.ts";

export const harmone: Game<Harmone> = {
  id: "harmone",
  rules: 2,
  options,
  presets,
  content,
  move,
  longest: 500,
  seats: () => ({ min: 2, max: 2 }),
  private: ({ set }) => set !== null,
  setup,
  actors,
  view,
  imagine,
  moves,
  play,
  outcome: ({ phase }) => (phase.type === "over" ? phase.outcome : null),
  bot,
  resign: (_state, seat) => ({ winners: [other(seat)], reason: "resigned" }),
};
