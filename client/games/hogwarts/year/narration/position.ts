import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { squareAddress } from "../../core/map/square-words.ts";
import { objectName, wizardName } from "../../core/names.ts";
import { describeMatch } from "../../quidditch/narration/position.ts";
import { foeName, sideNames } from "./names.ts";

const words = translated(
  {
    round: (round: number) => `Round ${round}.`,
    pupil: (who: string, place: string, life: number, points: number) =>
      `${who}: ${place}, ${life} life, ${count(points, "point")}.`,
    holds: (objects: string) => `Holds ${objects}.`,
    foe: (name: string, life: number) => `The foe is ${name}, with ${life} life.`,
  },
  {
    round: (round) => `Manche ${round}.`,
    pupil: (who, place, life, points) =>
      fr`${who} : ${place}, ${life} PV, ${count(points, "point")}.`,
    holds: (objects) => fr`Porte : ${objects}.`,
    foe: (name, life) => fr`L'adversaire est ${name}, avec ${life} PV.`,
  },
);

/** The map lists by itself what lies on it. */
export function describe(scene: Scene<Year>): string {
  const { view, names } = scene;
  const { phase } = view;
  if (phase.type === "match") return describeMatch(phase.match, sideNames(scene));
  const text = words.value;
  const foe = phase.type === "fight" ? phase.fight.foe : null;
  return [
    text.round(view.round),
    ...(foe && "life" in foe ? [text.foe(foeName(foe), foe.life)] : []),
    ...view.pupils.flatMap(({ sheet, square, life, objects }, seat) => [
      text.pupil(
        `${at(names, seat)} (${wizardName(sheet)})`,
        squareAddress(square),
        life,
        at(view.teams, teamOf(view, seat)).points,
      ),
      ...(objects.length > 0 ? [text.holds(listOf(objects.map(objectName)))] : []),
    ]),
  ].join(" ");
}
