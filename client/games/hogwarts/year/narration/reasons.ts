import type { Scene } from "#client/tabletop/game-client.ts";
import { percent } from "#client/ui/phrasing.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import { planOf } from "#shared/games/hogwarts/year/bot/plan.ts";
import { SKILLS } from "#shared/games/hogwarts/year/bot/skill.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { isObject } from "#shared/games/hogwarts/year/fight/spoils.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import { fulfils } from "#shared/games/hogwarts/year/needs.ts";
import { odds } from "#shared/games/hogwarts/year/odds.ts";
import type { MoveOf, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt, teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { combatText } from "../../core/names.ts";
import { tokenFace } from "../hand/faces.ts";
import { hintsWords } from "../words/hints.ts";
import { fightReason } from "./fight-reasons.ts";
import {
  actionReason,
  type Counsel,
  journeyReason,
  matchReason,
  nextStep,
  objectReason,
} from "./journey-reasons.ts";

export type SchoolMove = Exclude<Move, { type: "match" }>;

const words = hintsWords.of("reasons");

function castReason(counsel: Counsel, move: MoveOf<"cast">): string {
  const { view, names, plan } = counsel;
  const { wanted, object, square, seat } = move;
  const text = words.value;
  if (seat !== undefined)
    return text.forget(at(names, seat), at(view.teams, teamOf(view, seat)).points);
  if (square) return nextStep(counsel, square);
  if (object) return objectReason(counsel, object) ?? text.denied;
  const asked = wanted && plan.missingCards.some((requirement) => fulfils(wanted, requirement));
  return (asked ? text.laid : text.stronger)(plan.mission.number);
}

function lootReason(counsel: Counsel, loot: MoveOf<"steal">["loot"] | "action"): string {
  if (loot === "action") return actionReason();
  if (loot === "floo" || loot === "portkey") return tokenFace(loot).text;
  if (isObject(loot)) return objectReason(counsel, loot) ?? words.value.denied;
  return loot === "book" ? words.value.book : words.value.magic(counsel.plan.mission.number);
}

function answerReason(counsel: Counsel, accept: boolean): string {
  const { view, you } = counsel;
  if (!accept || view.phase.type !== "barter") return words.value.keep;
  if (teamOf(view, you) === teamOf(view, view.turn)) return words.value.mate;
  return objectReason(counsel, view.phase.give) ?? words.value.nothingLost;
}

/** Why the `normal` bot makes a move, from what its seat can see. */
export function reasonFor(move: SchoolMove, { view, names }: Scene<Year>, you: Seat): string {
  const text = words.value;
  const { phase } = view;
  if (move.type === "choose" || move.type === "pick") {
    const { life, dice } = SHEETS[move.sheet];
    return `${text.sheet(life, dice)} ${combatText(move.sheet)}`;
  }
  if (move.type === "post") return text.post;
  const fights = ["attack", "endure", "cast", "use"] as const;
  if (phase.type === "fight" && isOneOf(move, fights)) return fightReason(view, phase.fight, move);

  const plan = planOf(view, you, SKILLS.normal);
  const counsel = { view, names, you, plan };
  const pupil = pupilAt(view, you);
  switch (move.type) {
    case "walk":
    case "travel":
      return journeyReason(counsel, move);
    case "mission": {
      const chance = odds(view, you, { kind: "mission", mission: move.mission });
      return text.mission(mission(move.mission).points, percent(Math.min(0.99, chance)));
    }
    case "wait":
      return text.wait(plan.mission.number);
    case "use":
      return text.again;
    case "cast":
      return castReason(counsel, move);
    case "draw":
      return lootReason(counsel, move.deck);
    case "steal":
      return lootReason(counsel, move.loot);
    case "offer":
      return lootReason(counsel, move.get);
    case "answer":
      return answerReason(counsel, move.accept);
    case "challenge":
      return phase.type === "meet" && move.seat !== null
        ? text.prize(at(names, move.seat))
        : matchReason(counsel);
    case "discard":
      return text.discard;
    case "put":
      return move.square === plan.mission.place && plan.wants(at(view.spent, 0).object) > 3
        ? text.neededAgain
        : text.put;
    default:
      return phase.type === "spoils" ? text.noPrize : nextStep(counsel, pupil.back ?? pupil.square);
  }
}

function isOneOf<Type extends Move["type"]>(
  move: Move,
  types: readonly Type[],
): move is MoveOf<Type> {
  return types.some((type) => type === move.type);
}
