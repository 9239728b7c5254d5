import type { GameClient } from "#client/tabletop/game-client.ts";
import { withWords } from "#client/ui/area.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { Board } from "./board.tsx";
import { advise } from "./narration/advice.ts";
import { presets } from "./narration/options.ts";
import { describe } from "./narration/position.ts";
import { refusal } from "./narration/refusals.ts";
import { ending, status } from "./narration/status.ts";
import { tell } from "./narration/story.ts";
import { Options } from "./options.tsx";
import { Panel } from "./party/panel.tsx";
import { Rules } from "./rules.tsx";
import { awaitsTap, beats, during } from "./staging.ts";

export const client: GameClient<Aelwyn> = {
  game: aelwyn,
  Board,
  presets,
  Options,
  Rules,
  Panel,
  status,
  tell,
  refusal,
  ending,
  review: async () => (await withWords(import("./review.tsx"))).review,
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  daily: async () => (await import("./daily.ts")).daily,
  beats,
  during,
  awaitsTap,
  hiddenHands: ({ exposed, heroes }) => !exposed && heroes.some(({ plaque }) => plaque),
};
