import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { sum } from "#shared/engine/list.ts";
import { mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { isSolo } from "#shared/games/hogwarts/year/options.ts";
import type { Team, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { say, signed } from "../../core/nouns.ts";
import { bestRounds } from "../best.ts";
import { teamName } from "./names.ts";

const words = translated(
  {
    cup: (points: number) => `The House Cup is won with ${points} points.`,
    defeated: "With no life left, the year is lost.",
    resigned: "A player left the school.",
    score: (points: number, missions: number) =>
      `${count(points, "point")}, ${count(missions, "mission")}`,
    rest: "Exams, matches and the rest",
    rounds: "Rounds played",
    best: "Your best, in rounds",
  },
  {
    cup: (points) => fr`La Coupe des Quatre Maisons est remportée avec ${points} points.`,
    defeated: "Sans plus aucun PV, l'année est perdue.",
    resigned: "Un joueur a quitté l'école.",
    score: (points, missions) => `${count(points, "point")}, ${count(missions, "mission")}`,
    rest: "Examens, matchs et le reste",
    rounds: "Manches jouées",
    best: "Votre record, en manches",
  },
);

/** Where a team's points came from. */
function merits({ points, done }: Team): Ending["lines"] {
  const missions = done.map(mission);
  const rest = points - sum(missions.map((each) => each.points));
  return [
    ...missions.map((each) => ({ label: `– ${say(each.name)}`, value: signed(each.points) })),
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
