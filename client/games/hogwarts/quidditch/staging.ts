import type { Beat, Beats } from "#client/tabletop/beats.ts";
import { travelTime } from "#client/tabletop/motion.ts";
import type { Sound } from "#client/ui/sound.ts";
import type { Tagged } from "#shared/engine/game.ts";
import { copy } from "#shared/engine/json.ts";
import { at } from "#shared/engine/list.ts";
import { outOfZone } from "#shared/games/hogwarts/quidditch/bludger.ts";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import { withLineUp } from "#shared/games/hogwarts/quidditch/line-up.ts";
import {
  carrier,
  keeperOf,
  LAP,
  type Match,
  sideOf,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import { rival, type Square } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { lineUp } from "#shared/games/hogwarts/quidditch/setup.ts";

export const isMatchEvent = (event: Tagged): event is MatchEvent => event.type.startsWith("match");

/** The match while an event is shown. */
export function matchDuring(before: Match, event: MatchEvent): Match {
  const match = copy(before);
  const end = "path" in event ? at(event.path, event.path.length - 1) : match.quaffle;
  switch (event.type) {
    case "matchOpened":
      return { ...lineUp(event.houses), phase: { type: "lineUp" } };
    case "matchLinedUp":
      return { ...withLineUp(match, event.side, event.squares), turn: 1 };
    case "matchStarted":
      return { ...match, houses: event.houses };
    case "matchTurn":
      return {
        ...match,
        turn: event.side,
        phase: { type: "actions" },
        dice: event.dice,
        actions: event.dice[0] + event.dice[1],
      };
    case "matchFlew":
      if (carrier(match) === event.piece) match.quaffle = end;
      match.squares[event.piece] = end;
      return { ...match, actions: match.actions - event.path.length + 1 };
    case "matchStole":
      return { ...match, quaffle: squareOf(match, event.piece) ?? end, actions: match.actions - 1 };
    case "matchCaught":
      return { ...match, quaffle: squareOf(match, event.piece) ?? end };
    case "matchPassed":
      return { ...match, quaffle: end, actions: match.actions - event.path.length + 1 };
    case "matchShot":
      if (event.goal) match.goals[sideOf(event.piece)]++;
      match.quaffle = squareOf(match, keeperOf(rival(sideOf(event.piece)))) ?? end;
      return { ...match, actions: match.actions - 1 };
    case "matchPutBack":
      return { ...match, quaffle: event.square };
    case "matchBeat":
      match.bludgers[match.bludgers.indexOf(at(event.path, 0))] = outOfZone(end);
      return { ...match, phase: { type: "actions" } };
    case "matchDodge":
      if (event.out) match.squares[event.piece] = null;
      return match;
    case "matchRace":
      return { ...match, phase: { type: "race" }, actions: 0 };
    case "matchDashed":
      match.seekers[event.side] = event.to;
      return { ...match, dice: event.dice };
    case "matchCard":
      match.seekers[event.side] = Math.min(LAP, match.seekers[event.side] + event.ahead);
      match.seekers[rival(event.side)] -= event.back;
      return match;
    case "matchWon":
      return { ...match, winner: event.side };
    case "matchDrew":
      return match;
  }
}

const flight = (path: readonly Square[], sound: Sound): Beat => ({
  ms: travelTime(path.length - 1),
  brief: 350,
  sound,
});

/** A shot or a catch is seen from close by: the throw, then what comes of it. */
const CLOSE_UP_MS = 1300;

export const MATCH_BEATS: Beats<{ view: object; event: MatchEvent }> = {
  matchOpened: { ms: 300 },
  matchLinedUp: { ms: 400, sound: "move" },
  matchStarted: { ms: 800, sound: "whistle" },
  matchTurn: { ms: 800, brief: 500, sound: "dice" },
  matchFlew: ({ path }) => flight(path, "whoosh"),
  matchCaught: { ms: 300, brief: 0, sound: "move" },
  matchStole: { ms: 800, brief: 500, sound: "pop" },
  matchPassed: ({ path }) => flight(path, "card"),
  matchShot: ({ goal }) =>
    goal
      ? { ms: CLOSE_UP_MS, sound: "cheer", vibration: "tap" }
      : { ms: CLOSE_UP_MS, sound: "block" },
  matchPutBack: { ms: 300, sound: "move" },
  matchBeat: ({ path }) => flight(path, "hit"),
  matchDodge: ({ out }) =>
    out ? { ms: 800, sound: "crash", vibration: "hit" } : { ms: 800, brief: 400, sound: "whoosh" },
  matchDrew: ({ card }) => ({ ms: card ? 800 : 400, sound: "card" }),
  matchRace: { ms: 800, sound: "whistle" },
  matchDashed: { ms: 800, sound: "dice" },
  matchCard: ({ back }) => ({ ms: 800, sound: back > 0 ? "curse" : "whoosh" }),
  matchWon: { ms: CLOSE_UP_MS, sound: "cheer", vibration: "fanfare" },
};

/** The other moves roll dice, play a card or, as a line-up does, stand for many. */
export const awaitsTapInMatch = ({ type }: MatchMove): boolean => type !== "rest" && type !== "fly";
