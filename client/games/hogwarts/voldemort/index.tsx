import { Deferred } from "#client/shell/deferred.tsx";
import type { GameClient } from "#client/ui/game-client.ts";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";
import type { Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { Board } from "./board.tsx";
import { Options, presets } from "./options.tsx";
import { during } from "./playback.ts";
import { Panel } from "./sides/panel.tsx";
import { pace, sound } from "./staging.ts";
import { advise } from "./words/advice.ts";
import { describe, ending } from "./words/position.ts";
import { refusal } from "./words/refusals.ts";
import { status } from "./words/status.ts";
import { tell } from "./words/story.ts";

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
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  pace,
  during,
  sound,
  hiddenHands: true,
};
