import { best } from "#shared/engine/list.ts";
import { PASSAGES } from "#shared/games/hogwarts/core/content/plan.ts";
import { distance, type SquareId, square, squareIds } from "#shared/games/hogwarts/core/map.ts";
import { cardCount, placeName } from "../names.ts";
import { NOUNS } from "../nouns.ts";
import { boardWords } from "../words/board.ts";

const words = boardWords.of("squareWords");

export function squareName(id: SquareId): string {
  const { place, kind } = square(id);
  if (place) return placeName(place);
  if (kind === "rosette" || kind === "bridge") return words.value[kind];
  return words.value.square(NOUNS.value[kind as keyof typeof NOUNS.value]);
}

const NAMED = squareIds(({ place }) => place !== null);

/** The nearest square that has a name of its own. */
export const landmark = (id: SquareId): SquareId => best(NAMED, (near) => -distance(id, near));

/** A name that tells a square from the others of its kind, for whoever cannot see it pointed at. */
export function squareAddress(id: SquareId): string {
  const name = squareName(id);
  return square(id).place ? name : words.value.near(name, squareName(landmark(id)));
}

const LONGEST_LINE = 11;

/** A name on one line, or on the two that are most alike in length. */
export function twoLines(name: string): string[] {
  const parts = name.match(/[^ -]+[ -]?/g) ?? [];
  if (name.length <= LONGEST_LINE || parts.length < 2) return [name];
  const splits = parts.slice(1).map((_, cut) => [
    parts
      .slice(0, cut + 1)
      .join("")
      .trimEnd(),
    parts.slice(cut + 1).join(""),
  ]);
  return best(splits, (lines) => -Math.max(...lines.map(({ length }) => length)));
}

/** What stopping on a square gives in every game of the family, in sentences. */
export function squareGifts(id: SquareId): string[] {
  const { draws, life } = square(id);
  return [
    ...(draws.length > 0 ? [words.value.draw(cardCount(draws))] : []),
    ...(life > 0 ? [words.value.gain(life)] : []),
  ];
}

export function squarePassages(id: SquareId): string[] {
  return PASSAGES.filter(({ from, to }) => from === id || to === id).map(({ from, to, cost }) =>
    words.value.passage(placeName(from === id ? to : from), cost),
  );
}
