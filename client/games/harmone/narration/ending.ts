import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { other } from "#shared/games/harmone/field.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { storyWords } from "../words/story.ts";
import { statusWords } from "./status.ts";

const endingWords = storyWords.of("ending");

export function ending({ view, names }: Scene<Harmone>, { reason, winners }: Outcome): Ending {
  const words = endingWords.value;
  const endings: Record<string, string> = words.endings;
  const scores = view.sides.map(({ victories }, seat) => ({
    label: at(names, seat),
    value: words.victories(victories.length),
  }));
  return {
    why:
      reason === "resigned"
        ? words.resigned(at(names, other(at(winners, 0))))
        : (endings[reason] ?? statusWords.value.over),
    lines: [...scores, { label: words.turns, value: String(view.turns) }],
  };
}
