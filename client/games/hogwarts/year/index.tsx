import { Deferred } from "#client/shell/deferred.tsx";
import type { GameClient } from "#client/ui/game-client.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { Board } from "./board.tsx";
import { Options, presets } from "./options.tsx";
import { Panel } from "./panel.tsx";
import { during } from "./playback.ts";
import { pace, sound } from "./staging.ts";
import { advise } from "./words/advice.ts";
import { ending } from "./words/ending.ts";
import { describe } from "./words/position.ts";
import { refusal } from "./words/refusals.ts";
import { status } from "./words/status.ts";
import { tell } from "./words/story.ts";

export const client: GameClient<Year> = {
  game: hogwarts,
  Board,
  presets,
  Options,
  Rules: ({ view }) => (
    <Deferred load={() => import("./rules.tsx")}>{({ Rules }) => <Rules view={view} />}</Deferred>
  ),
  Panel,
  status,
  tell,
  refusal,
  ending,
  pace,
  during,
  sound,
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  hiddenHands: true,
};
