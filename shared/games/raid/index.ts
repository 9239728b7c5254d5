import type { Game, Referee, Resume } from "#shared/engine/game.ts";
import { bot, standIn } from "./bot/index.ts";
import { isStageId } from "./campaign/stages.ts";
import { sequel } from "./campaign/stars.ts";
import { content } from "./content/index.ts";
import { type Correction, correct, correction } from "./corrections.ts";
import { move } from "./move.ts";
import { calls, moves } from "./moves.ts";
import { options, presets } from "./options.ts";
import { dealer, outcome, resign } from "./outcome.ts";
import { play } from "./play.ts";
import { position } from "./position.ts";
import { seats, setup, setupAt } from "./setup.ts";
import type { Position, Raid } from "./shapes.ts";
import { staysWeak } from "./teams.ts";
import { actors } from "./turns.ts";
import { imagine, view } from "./view.ts";

const resume: Resume<Raid, Position> = { position, setup: setupAt };
const referee: Referee<Raid, Correction> = { allowed: ({ hosted }) => hosted, correction, correct };

export const raid: Game<Raid> = {
  id: "raid",
  rules: 2,
  options,
  presets,
  content,
  isStage: ({ boss }) => isStageId(boss),
  move,
  longest: 500,
  seats,
  setup,
  actors,
  view,
  imagine,
  moves,
  calls,
  play,
  outcome,
  bot,
  standIn,
  dealer,
  sequel,
  resign,
  private: ({ boss, pairNames }, played) =>
    typeof boss !== "string" ||
    pairNames.some((name) => name !== "") ||
    (played?.type === "pick" && played.cards.some((card) => typeof card !== "string")),
  idle: (state, _seat, played) =>
    played.type === "coin" || (played.type === "pick" && staysWeak(state, played)),
  resume,
  referee,
  migrate: (state) => ({
    ...(state as object),
    intent: null,
    dealt: [0, 0, 0, 0],
    hits: [],
    handed: 0,
  }),
};
