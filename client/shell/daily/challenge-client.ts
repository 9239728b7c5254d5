import type { DailyWords } from "#client/tabletop/daily.ts";
import type { GameClient } from "#client/tabletop/game-client.ts";
import type { Translated } from "#client/ui/language.ts";
import { type Challenge, CUT_OFF } from "#shared/engine/challenge.ts";
import { equal } from "#shared/engine/json.ts";

/** The game's client under a challenge's rules. Its hints follow the winning line, while the player does. */
export function challengeClient(
  client: GameClient,
  { game, line }: Challenge,
  words: Translated<DailyWords>,
): GameClient {
  return {
    ...client,
    game: {
      ...game,
      bot: (view, level, chance) =>
        line.find((known) => equal(known.view, view))?.move ?? client.game.bot(view, level, chance),
    },
    ending(scene, outcome) {
      const { why, lines } = client.ending(scene, outcome);
      const cutOff =
        outcome.reason === CUT_OFF && words.value.cutOff?.(outcome.winners.includes(0));
      return { why: cutOff || why, lines };
    },
  };
}
