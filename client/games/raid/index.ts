import type { GameClient } from "#client/tabletop/game-client.ts";
import { withWords } from "#client/ui/area.ts";
import { isStageId } from "#shared/games/raid/campaign/stages.ts";
import { raid } from "#shared/games/raid/index.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { Board, Panel } from "./board.tsx";
import { advise } from "./narration/advice.ts";
import { describe } from "./narration/position.ts";
import { refusal } from "./narration/refusals.ts";
import { ending, status, victor } from "./narration/status.ts";
import { tell } from "./narration/story.ts";
import { Options, presets } from "./options.tsx";
import { Glance } from "./pieces/scoreboard.tsx";
import { Rules } from "./rules.tsx";
import { seatPicker } from "./seat-picker.tsx";
import { awaitsTap, beats, during } from "./staging.ts";

export const client: GameClient<Raid> = {
  game: raid,
  Board,
  presets,
  Options,
  seatPicker,
  Rules,
  Panel,
  Glance,
  status,
  tell,
  refusal,
  ending,
  victor,
  sequel: (scene) => {
    const { boss } = scene.view.options;
    if (!isStageId(boss)) return null;
    return async () => (await withWords(import("./campaign/sequel.tsx"))).sequelOf(boss, scene);
  },
  review: async () => (await withWords(import("./review.tsx"))).review,
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  daily: async () => (await import("./daily.ts")).daily,
  beats,
  during,
  awaitsTap,
  hiddenHands: false,
};
