import { type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import type { Options } from "#shared/games/hogwarts/year/options.ts";
import { squareGifts } from "../../core/map/square-words.ts";
import { statusWords } from "../words/status.ts";

const EFFECTS = statusWords.of("effects");
const words = statusWords.of("squares");

/** What stopping on a square does in the school year. */
export function explainSquare(id: SquareId, { corrected, lifeLimit }: Options): string[] {
  const { kind, life } = square(id);
  const effect = kind === "start" && corrected ? words.value.start : EFFECTS.value[kind];
  return [
    ...squareGifts(id),
    ...(life > 0 && lifeLimit ? [words.value.limit] : []),
    ...(effect ? [effect] : []),
  ];
}
