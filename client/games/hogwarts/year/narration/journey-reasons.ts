import type { Scene } from "#client/tabletop/game-client.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at, best } from "#shared/engine/list.ts";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { distance, type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import { type Plan, tokenFor } from "#shared/games/hogwarts/year/bot/plan.ts";
import { ACTION_POINTS, examsOf } from "#shared/games/hogwarts/year/bot/route.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { guardOn } from "#shared/games/hogwarts/year/meeting.ts";
import { lifeTaken } from "#shared/games/hogwarts/year/pupil.ts";
import type { MoveOf, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { missionsOf, pupilAt, rivalsOn } from "#shared/games/hogwarts/year/teams.ts";
import { cardCount, objectName, placeName } from "../../core/names.ts";
import { hintsWords } from "../words/hints.ts";

/** Whom a hint is for, and the mission that its bot is working on. */
export interface Counsel extends Pick<Scene<Year>, "view" | "names"> {
  you: Seat;
  plan: Plan;
}

const words = hintsWords.of("journeyReasons");

export const actionReason = (): string => words.value.action(Math.round(ACTION_POINTS));

export const matchReason = ({ plan }: Counsel): string =>
  plan.wantsMatch ? words.value.mustPlay : words.value.match;

/** Why an object is worth having, or null if it is of no use. */
export function objectReason({ view, you, plan }: Counsel, object: ObjectId): string | null {
  const number = [plan.mission.number, ...missionsOf(view, you)].find((each) =>
    mission(each).objects.includes(object),
  );
  if (number) return words.value.needed(objectName(object), number);
  return OBJECTS[object].power ? words.value.special(objectName(object)) : null;
}

/** What the plan asks for next, of a pupil who stands here and has picked these up. */
export function nextStep({ plan }: Counsel, here: SquareId, taken: ObjectId[] = []): string {
  const text = words.value;
  const { number, place } = plan.mission;
  const errands = plan.errands.flatMap(({ object, square: id }) =>
    id && !taken.includes(object) ? { name: objectName(object), id } : [],
  );
  if (plan.wantsMatch) return text.mustPlay;
  if (errands.length === 0 && plan.missingCards.length > 0) return text.lacksCards(number);
  if (errands.length === 0 && plan.weakness > 0) return text.weak(number);
  const { name, id } =
    errands.length > 0
      ? best(errands, (each) => -distance(here, each.id))
      : { name: placeName(place), id: place };
  const token = tokenFor(id);
  const steps = distance(here, id);
  if (token) return text[token](name, number);
  return text.onFoot(name, number, steps);
}

function meetingReason(counsel: Counsel, to: SquareId): string | null {
  const { view, you, names } = counsel;
  if (guardOn(view, to)) return words.value.guard;
  const [rival] = rivalsOn(view, you, to);
  return rival === undefined ? null : words.value.rival(at(names, rival));
}

function squareReason(counsel: Counsel, to: SquareId): string | null {
  const { view, you } = counsel;
  const text = words.value;
  const { kind, draws, life } = square(to);
  const exams = examsOf(view, you).get(to);
  if (exams) return text.exam(exams);
  if (lifeTaken(view, you, life) > 0) return text.life(lifeTaken(view, you, life));
  if (draws.length > 0) return text.cards(cardCount(draws));
  if (kind === "action") return actionReason();
  if (kind === "pitch") return text.match;
  return kind === "common-room" ? text.anyCard : null;
}

/** What a walk or a trip brings, and where it leads. */
export function journeyReason(counsel: Counsel, move: MoveOf<"walk" | "travel">): string {
  const { view, you, plan } = counsel;
  const pupil = pupilAt(view, you);
  const to = move.type === "travel" ? move.to : at(move.path, move.path.length - 1);
  if (view.phase.type === "flee") return nextStep(counsel, to);
  const meeting = move.type === "walk" ? meetingReason(counsel, to) : null;
  if (!meeting && plan.equipped && plan.weakness === 0 && square(to).place === plan.mission.place)
    return words.value.place(plan.mission.number);
  const [object] = move.take.flatMap((each) => objectReason(counsel, each) ?? []);
  const from = move.type === "travel" ? (pupil.back ?? pupil.square) : to;
  return [object, meeting ?? squareReason(counsel, to), nextStep(counsel, from, move.take)]
    .filter(Boolean)
    .slice(0, 2)
    .join(" ");
}
