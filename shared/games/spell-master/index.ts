import type { Game } from "#shared/engine/game.ts";
import { actors } from "./actors.ts";
import { bot } from "./bot/index.ts";
import { content } from "./content/index.ts";
import { migrate } from "./migrate.ts";
import { move } from "./move.ts";
import { moves } from "./moves.ts";
import { options, presets, SEATS } from "./options.ts";
import { play } from "./play.ts";
import { outcome, resign } from "./scoring.ts";
import { setup } from "./setup.ts";
import type { SpellMaster } from "./shapes.ts";
import { isUnscreened } from "./strangers.ts";
import { timed } from "./timing.ts";
import { imagine, view } from "./view.ts";

export const spellMaster: Game<SpellMaster> = {
  id: "spell-master",
  rules: 2,
  options,
  presets,
  content,
  move,
  longest: 2000,
  seats: () => SEATS,
  setup,
  actors,
  view,
  imagine,
  moves,
  play,
  outcome,
  bot,
  resign,
  timed,
  // A jury must see whatever a candidate types and draws.
  private: ({ examiner }, played) =>
    examiner === "jury" || (played !== undefined && isUnscreened(played)),
  migrate,
};
