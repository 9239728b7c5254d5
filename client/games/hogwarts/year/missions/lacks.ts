import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { type SquareId, squareIds } from "#shared/games/hogwarts/core/map.ts";
import { tokenFor, weaknessFor } from "#shared/games/hogwarts/year/bot/plan.ts";
import { SKILLS } from "#shared/games/hogwarts/year/bot/skill.ts";
import { armsOf } from "#shared/games/hogwarts/year/bot/strength.ts";
import { type MissionNumber, mission } from "#shared/games/hogwarts/year/content/missions.ts";
import { needsOf } from "#shared/games/hogwarts/year/needs.ts";
import { lifeTaken } from "#shared/games/hogwarts/year/pupil.ts";
import type { View } from "#shared/games/hogwarts/year/shapes.ts";
import { missionsOf, pupilAt, teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { shortfall } from "#shared/games/hogwarts/year/turn.ts";
import { SIGNS } from "../../core/icons.ts";
import type { Lack } from "../../core/table.tsx";
import { boardWords } from "../words/board.ts";

const words = boardWords.of("lacks");

/** What stands between a pupil and an aim, besides the objects and cards that a mission names. */
export interface Shortage extends Lack {
  kind: keyof typeof REMEDIES;
  /** Where it is to be had. */
  squares: SquareId[];
}

const TOKEN_SQUARES = squareIds(({ kind }) => ["action", "event", "common-room"].includes(kind));

const REMEDIES = {
  floo: { icon: SIGNS.floo, squares: TOKEN_SQUARES },
  portkey: { icon: SIGNS.portkey, squares: TOKEN_SQUARES },
  life: { icon: SIGNS.life, squares: squareIds(({ life }) => life > 0) },
  cards: {
    icon: SIGNS.spell,
    squares: squareIds(({ draws }) => draws.some((deck) => deck !== "book")),
  },
  match: { icon: SIGNS.pitch, squares: ["pitch"] },
};

const shortage = (kind: Shortage["kind"]): Shortage => ({
  kind,
  text: words.value[kind],
  ...REMEDIES[kind],
});

/** The tokens for a mission's trips, and the strength for its fight, as the hint reckons it. */
export function shortagesFor(view: View, you: Seat, number: MissionNumber): Shortage[] {
  const pupil = pupilAt(view, you);
  const wanted = mission(number);
  const errands = needsOf(view, you, number).objects.flatMap(({ holder, square }) =>
    holder === null && square ? square : [],
  );
  const trips = [...errands, wanted.place].filter((id) => id !== pupil.square).map(tokenFor);
  const tokens = (["floo", "portkey"] as const).filter(
    (token) => trips.includes(token) && pupil[token] === 0,
  );
  const isWeak = weaknessFor(view, you, [armsOf(view, you)], wanted, SKILLS.normal) > 0;
  const strength = lifeTaken(view, you, 1) > 0 ? "life" : "cards";
  return [...tokens, ...(isWeak ? ([strength] as const) : [])].map(shortage);
}

/** Those that matter now: strength can wait until the objects are in hand. */
export function pressingFor(view: View, you: Seat, number: MissionNumber): Shortage[] {
  const { equipped } = needsOf(view, you, number);
  return shortagesFor(view, you, number).filter(
    ({ kind }) => equipped || kind === "floo" || kind === "portkey",
  );
}

/** The match that an adult year asks for, until it has been played. */
export function matchShortage(view: View, you: Seat): Shortage | null {
  const { matches } = shortfall(view, at(view.teams, teamOf(view, you)));
  return matches > 0 ? shortage("match") : null;
}

/** What holds a pupil up now: the match once the missions are done, or what each nearest mission lacks. */
export function obstacleOf(view: View, you: Seat): Shortage | null {
  const { missions } = shortfall(view, at(view.teams, teamOf(view, you)));
  const match = matchShortage(view, you);
  if (match && missions === 0) return match;
  const all = missionsOf(view, you);
  const ready = all.filter((number) => needsOf(view, you, number).equipped);
  const shortages = (ready.length > 0 ? ready : all).map(
    (number) => pressingFor(view, you, number)[0],
  );
  return shortages.every(Boolean) ? (shortages[0] ?? null) : null;
}
