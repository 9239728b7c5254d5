import type { GameClient } from "#client/tabletop/game-client.ts";
import { withWords } from "#client/ui/area.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";
import type { Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { Board } from "./board.tsx";
import { advise } from "./narration/advice.ts";
import { describe, ending } from "./narration/position.ts";
import { refusal } from "./narration/refusals.ts";
import { status } from "./narration/status.ts";
import { tell } from "./narration/story.ts";
import { Options, presets } from "./options.tsx";
import { during } from "./playback.ts";
import { Panel } from "./sides/panel.tsx";
import { awaitsTap, beats } from "./staging.ts";

export const client: GameClient<Return> = {
  game: voldemort,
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
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  beats,
  during,
  awaitsTap,
  hiddenHands: true,
};
