import {
  type Beat,
  type Beats,
  beatOf,
  fullIf,
  UNSEEN,
  type Watcher,
} from "#client/tabletop/beats.ts";
import { travelTime } from "#client/tabletop/motion.ts";
import type { Seat } from "#shared/engine/game.ts";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import { supporters } from "#shared/games/hogwarts/year/match.ts";
import type { Move } from "#shared/games/hogwarts/year/move.ts";
import { objectsOn } from "#shared/games/hogwarts/year/objects.ts";
import type { View, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { attackBeat, soundOfCard, woundBeat } from "../core/fight-beats.ts";
import { awaitsTapInMatch, MATCH_BEATS } from "../quidditch/staging.ts";
import { fells } from "./playback.ts";

type Seen = Watcher<View>;

/** In full for the pupil that it befalls. */
const own =
  (beat: Beat) =>
  ({ seat }: { seat: Seat | null }, { you }: Seen): Beat =>
    fullIf(seat === you, beat);

/** In full for those who fight. */
const blow =
  (beat: Beat) =>
  (_event: unknown, { view: { phase }, you }: Seen): Beat =>
    fullIf(phase.type === "fight" && phase.fight.corners.some(({ seat }) => seat === you), beat);

const wound =
  (brief: number) =>
  (event: Extract<Event, { lost: number }>, watcher: Seen): Beat => {
    const { phase } = watcher.view;
    const decisive = phase.type === "fight" && fells(event, phase.fight);
    const felt = event.seat !== null && event.seat === watcher.you;
    return blow({ brief, ...woundBeat(decisive, felt) })(event, watcher);
  };

const HIGHLIGHTS: readonly MatchEvent["type"][] = ["matchStarted", "matchRace", "matchWon"];

/** Of a match between bots, the others see only the start, the goals and the end. */
function inMatch(event: MatchEvent, watcher: Seen): Beat {
  const { view, you } = watcher;
  const beat = beatOf(MATCH_BEATS, event, watcher);
  const sides = view.phase.type === "match" ? supporters(view, view.phase.rival) : [];
  if (sides.some((side) => you !== null && side.includes(you))) return beat;
  const isShown = HIGHLIGHTS.includes(event.type) || (event.type === "matchShot" && event.goal);
  return { ...beat, brief: isShown ? 600 : 0 };
}

export const beats: Beats<Year> = {
  ...(Object.fromEntries(Object.keys(MATCH_BEATS).map((type) => [type, inMatch])) as Record<
    MatchEvent["type"],
    typeof inMatch
  >),
  chose: UNSEEN,
  posted: UNSEEN,
  assigned: UNSEEN,
  challenged: UNSEEN,
  round: UNSEEN,
  asked: UNSEEN,
  lastRound: { ms: 2000, sound: "whistle" },
  turn: own({ ms: 300, brief: 0 }),
  rolled: { ms: 600, brief: 0, sound: "dice" },
  walked: ({ path }) => ({ ms: travelTime(path.length), brief: 500, sound: "move" }),
  moved: own({ ms: 700, brief: 450, sound: "whoosh" }),
  took: { ms: 600, brief: 400, sound: "coin" },
  put: { ms: 450, brief: 0, sound: "move" },
  used: blow({ ms: 800, brief: 300, sound: "sparkle" }),
  drew: (event, { you }) =>
    fullIf(event.seat === you, { ms: "backs" in event ? 450 : 800, brief: 0, sound: "card" }),
  discarded: own({ ms: 700, brief: 0, sound: "card" }),
  cast: (event, watcher) =>
    fullIf(
      event.target === watcher.you,
      blow({ ms: 800, brief: 300, sound: soundOfCard(event.card) })(event, watcher),
    ),
  life: (event, watcher) =>
    own({ ms: 450, brief: 0, sound: event.amount > 0 ? "heal" : "bad" })(event, watcher),
  token: own({ ms: 600, brief: 0, sound: "coin" }),
  scored: ({ amount }) => ({ ms: 600, brief: 0, sound: amount > 0 ? "coin" : "bad" }),
  exam: { ms: 800, brief: 400, sound: "good" },
  action: { ms: 800, brief: 400, sound: "card" },
  event: { ms: 800, brief: 400, sound: "card" },
  offered: ({ to }, { you }) => fullIf(to === you, { ms: 800, brief: 400, sound: "card" }),
  answered: ({ accept }) => ({ ms: 600, sound: accept ? "good" : "bad" }),
  waited: { ms: 600, brief: 300 },
  picked: { ms: 600, brief: 300, sound: "curse" },
  fightStarted: blow({ ms: 800, brief: 400, sound: "whoosh" }),
  clashed: blow({ ms: 800, brief: 0, sound: "dice" }),
  attacked: (event, watcher) =>
    blow(attackBeat("card" in event ? event.card : null))(event, watcher),
  threatened: own({ ms: 600, brief: 0, sound: "curse" }),
  hurt: wound(300),
  struck: wound(0),
  blocked: blow({ ms: 700, brief: 0, sound: "block" }),
  fell: own({ ms: 800, brief: 400, sound: "bad" }),
  fled: blow({ ms: 800, brief: 400, sound: "whoosh" }),
  fightEnded: ({ winners }, { you }) =>
    you !== null && winners.includes(you) ? { ms: 800, sound: "good" } : { ms: 800, brief: 300 },
  stole: ({ from }, { you }) => fullIf(from === you, { ms: 800, brief: 400, sound: "coin" }),
  gave: ({ to }, { you }) => fullIf(to === you, { ms: 700, brief: 300, sound: "coin" }),
  accomplished: ({ team }, { view, you }) => ({
    ms: 800,
    sound: "cheer",
    ...(you !== null && teamOf(view, you) === team && { vibration: "fanfare" }),
  }),
  ended: { ms: 300 },
};

const PLAY_THEMSELVES: readonly Move["type"][] = ["pass", "discard", "challenge", "choose", "pick"];

/**
 * A walk stands for many if there is something on the way. An attack is endured by hand, or the
 * speed would show that no card answers it.
 */
export function awaitsTap(move: Move, view: View): boolean {
  if (move.type === "match") return awaitsTapInMatch(move.move);
  if (move.type !== "walk") return !PLAY_THEMSELVES.includes(move.type);
  return view.phase.type !== "flee" && objectsOn(view, move.path).length > 0;
}
