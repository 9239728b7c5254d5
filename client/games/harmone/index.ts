import type { GameClient } from "#client/tabletop/game-client.ts";
import { withWords } from "#client/ui/area.ts";
import { harmone } from "#shared/games/harmone/index.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { Board } from "./board.tsx";
import { advise } from "./narration/advice.ts";
import { ending } from "./narration/ending.ts";
import { describe } from "./narration/position.ts";
import { refusals } from "./narration/refusals.ts";
import { status } from "./narration/status.ts";
import { tell } from "./narration/story.ts";
import { Options } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { beats, during } from "./staging.ts";

export const client: GameClient<Harmone> = {
  game: harmone,
  Board,
  Options,
  Rules,
  status,
  tell,
  refusal: (reason) => refusals.value[reason],
  ending,
  review: async () => (await withWords(import("./review.tsx"))).review,
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  daily: async () => (await import("./daily.ts")).daily,
  beats,
  during,
  // A pass or the end of a turn that came at once would show that no card could be played.
  awaitsTap: () => true,
  hiddenHands: true,
};
