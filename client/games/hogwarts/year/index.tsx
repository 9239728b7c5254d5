import type { GameClient } from "#client/tabletop/game-client.ts";
import { withWords } from "#client/ui/area.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { Board } from "./board.tsx";
import { advise } from "./narration/advice.ts";
import { ending } from "./narration/ending.ts";
import { describe } from "./narration/position.ts";
import { refusal } from "./narration/refusals.ts";
import { status } from "./narration/status.ts";
import { tell } from "./narration/story.ts";
import { Options, presets } from "./options.tsx";
import { Panel } from "./panel.tsx";
import { during } from "./playback.ts";
import { awaitsTap, beats } from "./staging.ts";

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
  review: async () => (await withWords(import("./review.tsx"))).review,
  beats,
  during,
  awaitsTap,
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  hiddenHands: true,
};
