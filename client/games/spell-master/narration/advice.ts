import { sureOf } from "#client/tabletop/ask-first.tsx";
import type { Advice, Scene } from "#client/tabletop/game-client.ts";
import { equal } from "#shared/engine/json.ts";
import { at, best } from "#shared/engine/list.ts";
import { plan } from "#shared/games/spell-master/bot/route.ts";
import { cardsToDraw } from "#shared/games/spell-master/bot/timetable.ts";
import { type SquareId, squareOf } from "#shared/games/spell-master/content/board.ts";
import type { SpellId, Tier } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { HONOURS_FEE, medalOn } from "#shared/games/spell-master/honours.ts";
import type { Move, MoveOf } from "#shared/games/spell-master/move.ts";
import { moves } from "#shared/games/spell-master/moves.ts";
import { bestPaths, yearsAlong } from "#shared/games/spell-master/paths.ts";
import type { SpellMaster, View } from "#shared/games/spell-master/shapes.ts";
import { moverOf, placeOf } from "#shared/games/spell-master/turn.ts";
import { hintsWords } from "../words/hints.ts";
import { amounts, characterName, levels, tiers } from "./names.ts";
import { squareName } from "./position.ts";

const what = hintsWords.of("what");
const why = hintsWords.of("why");

const startsWith = (path: SquareId[], start: SquareId[]): boolean =>
  equal(path.slice(0, start.length), start);

/** A walk pauses at a house or a duel, so its reason lies in the rest of the turn. */
function reasonToWalk(path: SquareId[], view: View): string {
  const text = why.value;
  const planned = plan(view, "normal");
  const turn = startsWith(planned.path, path) ? planned : { path, exam: null, medal: 0 };
  const years = yearsAlong(turn.path);
  const sitting = turn.medal > 0 ? text.toMedal(amounts.value.points(turn.medal)) : text.toExam;
  return [
    ...(turn.path.some((square) => squareOf(square).kind === "house") ? [text.card] : []),
    text.years(amounts.value.years(years)),
    turn.exam ? sitting : text.toSave,
  ].join(" ");
}

/** A tap takes the shortest way, so the light is on the last square that a tap reaches by this one. */
function adviseWalk(path: SquareId[], view: View): Advice {
  const taps = bestPaths(view).filter((tap) => startsWith(path, tap));
  const { length } = best(taps, (tap) => tap.length);
  const [stop, end] = [at(path, length - 1), at(path, path.length - 1)];
  const { walk, detour } = what.value;
  return {
    what: stop === end ? walk(squareName(end)) : detour(squareName(end), squareName(stop)),
    why: reasonToWalk(path, view),
    point: [`[data-square="${stop}"]`],
  };
}

function adviseDraw(tier: Tier, view: View): Advice {
  const due = cardsToDraw(view, "normal").find((card) => card.tier === tier);
  return {
    what: what.value.draw(tiers.value[tier]),
    why: due ? why.value.lacking(view.round + due.turns) : why.value.spare,
    point: [`[data-tier="${tier}"]`],
  };
}

/** A card in the hand, then a button under it once it is enlarged. */
const cardThen = (spell: SpellId, button: string): string[] => [
  `[data-id="${spell}"]`,
  `[data-studied="${spell}"] ${button}`,
];

function adviseHandIn({ spell, honours }: MoveOf<"handIn">, view: View): Advice {
  const { tier, years } = spellOf(spell);
  const wizard = moverOf(view);
  const { points, years: price } = amounts.value;
  return {
    what: what.value[honours ? "honours" : "handIn"](tiers.value[tier]),
    why: honours
      ? why.value.honours(price(years + HONOURS_FEE), points(medalOn(view, placeOf(wizard))))
      : why.value.handIn(price(years), wizard.years),
    point: cardThen(spell, honours ? ".sm-for-honours" : ".sm-sit"),
    byHand: true,
  };
}

/** Answers, and what a bot knows of their worth, are never hinted. Nor is a formula, as a hint may be read aloud. */
export function advise(move: Move, { view }: Scene<SpellMaster>): Advice | null {
  switch (move.type) {
    case "enrol":
      return {
        what: what.value.enrol(characterName(move.character), levels.value[move.level]),
        why: why.value.enrol,
        point: [`[data-character="${move.character}"]`],
      };
    case "walk":
      return adviseWalk(move.path, view);
    case "draw":
      return adviseDraw(move.tier, view);
    case "handIn":
      return adviseHandIn(move, view);
    case "arm": {
      const { tier, years } = spellOf(move.spell);
      return {
        what: what.value.arm(tiers.value[tier]),
        why: why.value.arm(amounts.value.years(years)),
        point: cardThen(move.spell, ".button.primary"),
        byHand: true,
      };
    }
    case "endTurn":
      return {
        what: what.value.endTurn,
        why: why.value[moves(view).some(({ type }) => type === "handIn") ? "save" : "stuck"],
        point: [".sm-move-endTurn", sureOf("endTurn")],
      };
    case "retry":
      return { what: what.value.retry, why: why.value.retry, point: [".sm-move-retry"] };
    default:
      return null;
  }
}
