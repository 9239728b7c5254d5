import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at, best } from "#shared/engine/list.ts";
import { OBJECTS, type ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { distance, type SquareId, square } from "#shared/games/hogwarts/core/map.ts";
import { MATCH_POINTS } from "#shared/games/hogwarts/quidditch/match.ts";
import { type Plan, tokenFor } from "#shared/games/hogwarts/year/bot/plan.ts";
import { ACTION_POINTS, examsOf } from "#shared/games/hogwarts/year/bot/route.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { DEATH_EATER_POINTS } from "#shared/games/hogwarts/year/fight/wizard.ts";
import { guardOn } from "#shared/games/hogwarts/year/meeting.ts";
import { lifeTaken } from "#shared/games/hogwarts/year/pupil.ts";
import type { MoveOf, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { missionsOf, pupilAt, rivalsOn } from "#shared/games/hogwarts/year/teams.ts";
import { cardCount, objectName, placeName } from "../../core/names.ts";

/** Whom a hint is for, and the mission that its bot is working on. */
export interface Counsel extends Pick<Scene<Year>, "view" | "names"> {
  you: Seat;
  plan: Plan;
}

const words = translated(
  {
    needed: (object: string, number: number) => `Mission ${number} needs it: ${object}.`,
    special: (object: string) => `It has a power that you can use: ${object}.`,
    place: (number: number) => `It is the place of mission ${number}, and you have its objects.`,
    guard: `Beating the Death Eater is worth ${DEATH_EATER_POINTS} points.`,
    rival: (name: string) => `If you beat ${name} there, you take a prize.`,
    exam: (points: number) => `Your books pass exams worth ${points} points there.`,
    life: (life: number) => `You gain ${life} life there.`,
    cards: (cards: string) => `You draw ${cards} there.`,
    action: (points: number) =>
      `An Action card gives ${points} points on average, and sometimes Floo powder.`,
    anyCard: "A common room gives the card of your choice.",
    match: `Winning a match is worth ${MATCH_POINTS} points.`,
    mustPlay: "You must play a Quidditch match to end the year.",
    weak: (number: number) => `You need more life or cards before mission ${number}.`,
    lacksCards: (number: number) => `Mission ${number} still needs spells or potions.`,
    onFoot: (aim: string, number: number, steps: number) =>
      `Next, for mission ${number}: ${aim}, ${count(steps, "square")} further.`,
    floo: (aim: string, number: number) =>
      `Next, for mission ${number}: ${aim}, by Floo powder from a tower.`,
    portkey: (aim: string, number: number) =>
      `Next, for mission ${number}: ${aim}, by Portkey from the pitch.`,
  },
  {
    needed: (object, number) => fr`La mission ${number} en a besoin : ${object}.`,
    special: (object) => fr`Son pouvoir peut vous servir : ${object}.`,
    place: (number) => fr`C'est le lieu de la mission ${number}, et vous avez ses objets.`,
    guard: `Battre le Mangemort vaut ${DEATH_EATER_POINTS} points.`,
    rival: (name) => `Si vous y battez ${name}, vous prenez un butin.`,
    exam: (points) => `Vos livres y valent ${points} points aux examens.`,
    life: (life) => `Vous y gagnez ${life} PV.`,
    cards: (cards) => `Vous y piochez ${cards}.`,
    action: (points) =>
      `Une carte Action donne ${points} points en moyenne, et parfois de la poudre de cheminette.`,
    anyCard: "Une salle commune donne la carte de votre choix.",
    match: `Un match gagné vaut ${MATCH_POINTS} points.`,
    mustPlay: "Il faut jouer un match de Quidditch pour finir l'année.",
    weak: (number) => `Il vous faut plus de PV ou de cartes avant la mission ${number}.`,
    lacksCards: (number) => `Il manque des sortilèges ou des potions à la mission ${number}.`,
    onFoot: (aim, number, steps) =>
      fr`Ensuite, pour la mission ${number} : ${aim}, à ${count(steps, "case")} de là.`,
    floo: (aim, number) =>
      fr`Ensuite, pour la mission ${number} : ${aim}, par cheminée depuis une tour.`,
    portkey: (aim, number) =>
      fr`Ensuite, pour la mission ${number} : ${aim}, par Portoloin depuis le terrain.`,
  },
);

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
