import type { JSX } from "preact";
import type { Scene } from "#client/tabletop/game-client.ts";
import type { Feat, Review } from "#client/tabletop/review.ts";
import { melody } from "#client/ui/synth.ts";
import { at } from "#shared/engine/list.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { membersOf, pupilAt, teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { SIGNS } from "../core/icons.ts";
import { Showdown } from "../core/showdown.tsx";
import { missionFoe } from "./fight/foe-art.ts";
import { teamName } from "./narration/names.ts";
import { reviewWords } from "./words/review.ts";

const MEASURE = reviewWords.of("measure");
const FEATS = reviewWords.of("feats");

const TRIPS: readonly string[] = ["floo", "portkey", "buckbeak"];

/** A feat that is credited to the seat that an event names. */
function feat(
  name: keyof typeof FEATS.value,
  icon: string,
  amountIn: (event: Event) => number | boolean,
): Feat<Year> {
  return {
    icon,
    says: (total) => FEATS.value[name](total),
    credit: (event) =>
      "seat" in event && event.seat !== null ? [event.seat, Number(amountIn(event))] : null,
  };
}

/** The last mission to be won, or the pupil who lost a year alone. */
function Climax({ event, scene: { view } }: { event: Event; scene: Scene<Year> }): JSX.Element {
  if (event.type !== "accomplished")
    return <Showdown winners={[]} loser={pupilAt(view, 0).sheet} />;
  const winners = membersOf(view, event.team).map((seat) => pupilAt(view, seat).sheet);
  return <Showdown winners={winners} loser={missionFoe(event.mission)} />;
}

export const review: Review<Year> = {
  measure: () => MEASURE.value,
  readings: (scene) =>
    scene.view.teams.map(({ points }, team) => ({
      name: teamName(scene, team),
      value: points,
      seat: at(membersOf(scene.view, team), 0),
    })),
  score: ({ view }, seat) => at(view.teams, teamOf(view, seat)).points,
  feats: [
    {
      icon: SIGNS.mission,
      says: (total) => FEATS.value.missions(total),
      // In a team it goes to whoever began it.
      credit: (event, { turn }) => (event.type === "accomplished" ? [turn, 1] : null),
    },
    feat("damage", SIGNS.attack, (event) => event.type === "attacked" && event.damage),
    feat("bouts", SIGNS.duel, ({ type }) => type === "stole"),
    feat("exams", SIGNS.classroom, ({ type }) => type === "exam"),
    feat(
      "magic",
      SIGNS.spell,
      (event) => event.type === "cast" || (event.type === "attacked" && "card" in event),
    ),
    feat("objects", SIGNS.search, ({ type }) => type === "took"),
    feat("trips", SIGNS.floo, (event) => event.type === "moved" && TRIPS.includes(event.by)),
    feat(
      "cards",
      SIGNS.book,
      (event) => event.type === "drew" && ("cards" in event ? event.cards : event.backs).length,
    ),
    feat("steps", SIGNS.start, (event) => event.type === "walked" && event.path.length),
  ],
  isClimax: (event) =>
    event.type === "accomplished" || (event.type === "ended" && event.reason === "defeated"),
  Climax,
  tunes: {
    won: melody("bell", 0.15, [7, 12, 16, 14, 12, 19, 21, null, 24]),
    lost: melody("harp", 0.22, [16, 14, 11, 12, 9, 4]),
  },
};
