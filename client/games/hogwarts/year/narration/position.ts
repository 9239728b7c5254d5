import type { Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { squareAddress } from "../../core/map/square-words.ts";
import { objectName, wizardName } from "../../core/names.ts";
import { describeMatch } from "../../quidditch/narration/position.ts";
import { statusWords } from "../words/status.ts";
import { foeName, sideNames } from "./names.ts";

const words = statusWords.of("position");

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
