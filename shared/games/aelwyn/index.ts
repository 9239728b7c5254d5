import type { Game } from "#shared/engine/game.ts";
import { bot } from "./bot/index.ts";
import { HERO_IDS } from "./content/heroes.ts";
import { content } from "./content/index.ts";
import { outcome } from "./endings.ts";
import { hex, move } from "./move.ts";
import { moves } from "./moves.ts";
import { options, presets } from "./options.ts";
import { actor } from "./party.ts";
import { play, setup } from "./play.ts";
import type { Aelwyn } from "./shapes.ts";
import { imagine, view } from "./view.ts";

export const aelwyn: Game<Aelwyn> = {
  id: "aelwyn",
  rules: 2,
  options,
  presets,
  content,
  move,
  longest: 1000,
  seats: () => ({ min: 1, max: HERO_IDS.length }),
  setup,
  actors(state) {
    const seat = actor(state);
    return seat === null ? [] : [seat];
  },
  view,
  imagine,
  moves,
  play: (state, _seat, move, step) => play(state, move, step),
  outcome,
  bot,
  resign: ({ seats }) => (seats > 1 ? null : { winners: [], reason: "resigned" }),
  signals: { point: hex },
  migrate: (state) => ({ ...(state as object), cracks: 0, chronicle: [] }),
  silent: ({ spells, phase }) => phase.type !== "over" && spells.includes("silence"),
};
