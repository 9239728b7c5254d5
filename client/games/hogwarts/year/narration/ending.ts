import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/list.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { isSolo } from "#shared/games/hogwarts/year/options.ts";
import type { Team, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { signed } from "../../core/nouns.ts";
import { bestRounds } from "../best.ts";
import { spoken } from "../words/content.ts";
import { storyWords } from "../words/story.ts";
import { teamName } from "./names.ts";

const words = storyWords.of("ending");

/** Where a team's points came from. */
function merits({ points, done }: Team): Ending["lines"] {
  const missions = done.map(mission);
  const rest = points - sum(missions.map((each) => each.points));
  return [
    ...missions.map((each) => ({ label: `– ${spoken(each.name)}`, value: signed(each.points) })),
    ...(rest === 0 ? [] : [{ label: `– ${words.value.rest}`, value: signed(rest) }]),
  ];
}

export function ending(scene: Scene<Year>, { reason, winners }: Outcome): Ending {
  const { options, teams, round } = scene.view;
  const text = words.value;
  const ranked = [...teams.entries()].sort(([, one], [, other]) => other.points - one.points);
  // This game's own result may not have been stored yet.
  const best = Math.min(bestRounds(options) ?? Infinity, winners.length > 0 ? round : Infinity);
  const why = reason === "defeated" ? text.defeated : text.resigned;
  return {
    why: reason === "house_cup" ? text.cup(Math.max(...teams.map(({ points }) => points))) : why,
    lines: [
      ...ranked.flatMap(([index, team], rank) => [
        { label: teamName(scene, index), value: text.score(team.points, team.done.length) },
        ...(rank === 0 ? merits(team) : []),
      ]),
      { label: text.rounds, value: String(round) },
      ...(isSolo(options) && scene.you !== null && best < Infinity
        ? [{ label: text.best, value: String(best) }]
        : []),
    ],
  };
}
