import type { Scene } from "#client/tabletop/game-client.ts";
import { at } from "#shared/engine/list.ts";
import { type SquareId, squareOf } from "#shared/games/spell-master/content/board.ts";
import { medalOn } from "#shared/games/spell-master/honours.ts";
import { rivalOn, trialOn, yearsAlong } from "#shared/games/spell-master/paths.ts";
import { totalOf } from "#shared/games/spell-master/scoring.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { placeOf } from "#shared/games/spell-master/turn.ts";
import { isPromising, paysHonours } from "../hall/errand.ts";
import { statusWords } from "../words/status.ts";
import { amounts, houses, levels } from "./names.ts";

export const hallName = statusWords.of("hallName");
export const squareKinds = statusWords.of("squareKinds");
const words = statusWords.of("position");

export function squareName(id: SquareId): string {
  const { kind, years, quarter } = squareOf(id);
  const name = [squareKinds.value[kind], "I".repeat(years)].join(" ").trim();
  return `${name} (${quarter ? houses.value[quarter] : words.value.centre})`;
}

export function describeWalk(path: SquareId[], { view, names }: Scene<SpellMaster>): string {
  const end = at(path, path.length - 1);
  const rival = rivalOn(view, end);
  const medal = medalOn(view, end);
  return [
    squareName(end),
    ...(medal > 0 ? [words.value.medal(amounts.value.points(medal))] : []),
    amounts.value.steps(path.length),
    `+${amounts.value.years(yearsAlong(path))}`,
    ...(trialOn(end) && isPromising(view, path) ? [words.value.exam] : []),
    ...(paysHonours(view, path) ? [words.value.honours] : []),
    ...(rival === undefined ? [] : [words.value.duel(at(names, rival))]),
  ].join(", ");
}

export function describe({ view, names }: Scene<SpellMaster>): string {
  const { round, points, years, cards } = amounts.value;
  const players = view.wizards.flatMap((wizard, seat) => {
    if (!wizard.character) return [];
    const facts = [
      levels.value[wizard.level],
      squareName(placeOf(wizard)),
      points(totalOf(wizard)),
      years(wizard.years),
      words.value.validated(cards(wizard.validated.length)),
    ];
    return words.value.stands(at(names, seat), facts.join(", "));
  });
  const medals = view.medals.map((medal) =>
    words.value.stands(squareName(medal.square), words.value.medal(points(medal.points))),
  );
  return [`${round(view.round)}.`, ...players, ...medals].join(" ");
}
