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
import { rival } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { lineUp } from "#shared/games/hogwarts/quidditch/setup.ts";
import { travelTime } from "../core/travel.ts";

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

const BRIEF: MatchEvent["type"][] = ["matchOpened", "matchLinedUp", "matchCaught", "matchPutBack"];

export function matchPace(event: MatchEvent): number {
  if ("path" in event) return travelTime(event.path.length - 1);
  return BRIEF.includes(event.type) ? 300 : 800;
}

export function matchSound(event: MatchEvent): Sound | null {
  if (event.type === "matchShot") return event.goal ? "good" : "bad";
  if (event.type === "matchDodge") return event.out ? "hit" : "dice";
  if ("path" in event || "squares" in event) return "move";
  if ("dice" in event) return "dice";
  return "card" in event ? "card" : null;
}
