import type { Seat } from "#shared/engine/game.ts";
import { copyState } from "#shared/engine/json.ts";
import { at, remove } from "#shared/engine/list.ts";
import { newStance } from "#shared/games/hogwarts/core/combat.ts";
import type { MagicId } from "#shared/games/hogwarts/core/content/magic.ts";
import type { ObjectId } from "#shared/games/hogwarts/core/content/objects.ts";
import { startingDraws } from "#shared/games/hogwarts/core/sheets.ts";
import { lineUp } from "#shared/games/hogwarts/quidditch/setup.ts";
import type { Event } from "#shared/games/hogwarts/year/events.ts";
import { bringToPupil } from "#shared/games/hogwarts/year/fight/death-eaters.ts";
import { floorOf, laidCards } from "#shared/games/hogwarts/year/fight/fighters.ts";
import { isObject } from "#shared/games/hogwarts/year/fight/spoils.ts";
import { newPupil } from "#shared/games/hogwarts/year/setup.ts";
import type { Fight, Phase, View } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt, teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { isMatchEvent, matchDuring } from "../quidditch/staging.ts";

function setLife(view: View, seat: Seat | null, life: number): void {
  const foe = view.phase.type === "fight" ? view.phase.fight.foe : null;
  if (seat !== null) pupilAt(view, seat).life = life;
  else if (foe && "life" in foe) foe.life = life;
}

function handOver(view: View, object: ObjectId, from: Seat, to: Seat): void {
  remove(pupilAt(view, from).objects, object);
  pupilAt(view, to).objects.push(object);
}

function playCard(view: View, seat: Seat | null, card: MagicId): void {
  const wasLaid = view.phase.type === "fight" && remove(laidCards(view.phase.fight), card);
  if (!wasLaid && seat !== null) remove(at(view.hands, seat), card);
}

/** Whether an event puts its fighter out. A clash is lost by rolls, whatever life is left. */
export function fells(event: Event, { foe }: Fight): boolean {
  if (event.type !== "hurt" && event.type !== "struck") return event.type === "fell";
  const isCard = event.seat === null && foe.kind === "duel";
  return foe.kind !== "clash" && event.life <= (isCard ? 0 : floorOf(foe));
}

/** A pupil who is carried off leaves the stage, and the last to go closes it. */
function without(fight: Fight, seat: Seat): Phase {
  const corners = fight.corners.filter((corner) => corner.seat !== seat);
  if (corners.length === 0) return { type: "place" };
  return { type: "fight", fight: { ...fight, corners, go: fight.go % corners.length } };
}

/** A fight or a match can open and close within one move, so its scene is made from the events. */
function phaseDuring(view: View, event: Event): Phase {
  const { phase } = view;
  if (isMatchEvent(event) && phase.type === "match") {
    const match = matchDuring(phase.match, event);
    // No event ends a seeker's turn, and the game's own side always hands it back within the move.
    if (event.type === "matchDashed" && phase.rival === null) match.turn = 0;
    return { ...phase, match };
  }
  switch (event.type) {
    case "challenged":
      return { type: "match", match: lineUp(["gryffindor", "slytherin"]), rival: event.rival };
    case "fightStarted": {
      const corners = event.seats.map((seat) => ({
        seat,
        ...newStance(pupilAt(view, seat).sheet),
      }));
      return { type: "fight", fight: { foe: event.foe, corners, go: 0 } };
    }
    case "moved":
      return phase.type === "fight" && event.by === "defeat"
        ? without(phase.fight, event.seat)
        : phase;
    case "rolled":
      return { type: "walk", dice: event.dice };
    case "asked":
      return event.phase;
    case "ended":
      return { type: "over", outcome: { winners: event.winners, reason: event.reason } };
    case "fightEnded":
      return { type: "place" };
    case "turn":
      return view.pupils.length === view.seats ? { type: "start" } : phase;
    default:
      return phase;
  }
}

/** The view while an event is shown: it follows all that the map, the fight and the scores show. */
export function during(before: View, event: Event): View {
  const view = copyState({ ...before, phase: phaseDuring(before, event) });
  switch (event.type) {
    case "round":
      return { ...view, round: event.round };
    case "turn":
      return { ...view, turn: event.seat };
    case "chose":
      view.pupils.push(newPupil(view.options, event.sheet));
      for (const deck of startingDraws(event.sheet)) pupilAt(view, event.seat).backs[deck]++;
      break;
    case "lastRound":
      return { ...view, lastRound: true };
    case "picked":
      bringToPupil(view, event.sheet);
      break;
    case "walked":
    case "moved":
      pupilAt(view, event.seat).square =
        "to" in event ? event.to : (event.path.at(-1) ?? event.from);
      if ("by" in event && event.by === "buckbeak")
        remove(pupilAt(view, event.seat).objects, event.by);
      break;
    case "took":
      Object.values(view.lying).some((objects) => remove(objects, event.object));
      pupilAt(view, event.seat).objects.push(event.object);
      break;
    case "put":
      remove(pupilAt(view, event.seat).objects, event.object);
      view.lying[event.square]?.push(event.object);
      break;
    case "used":
      remove(pupilAt(view, event.seat).objects, event.object);
      break;
    case "stole":
      if (isObject(event.loot)) handOver(view, event.loot, event.from, event.seat);
      break;
    case "gave":
      handOver(view, event.object, event.seat, event.to);
      break;
    case "fightStarted":
      for (const card of event.foe.kind === "mission" ? event.foe.laid : [])
        event.seats.some((seat) => remove(at(view.hands, seat), card));
      break;
    case "cast":
    case "attacked":
      if ("card" in event) playCard(view, event.seat, event.card);
      break;
    case "drew":
      if ("cards" in event) at(view.hands, event.seat).push(...event.cards);
      break;
    case "discarded":
      for (const card of event.cards) remove(at(view.hands, event.seat), card);
      break;
    case "exam":
      remove(at(view.hands, event.seat), event.book);
      break;
    case "life":
    case "hurt":
    case "struck":
      setLife(view, event.seat, event.life);
      break;
    case "fightEnded":
      if (before.phase.type === "fight" && before.phase.fight.foe.kind === "mission") {
        const { mission } = before.phase.fight.foe;
        for (const seat of event.winners) remove(at(view.missions, teamOf(view, seat)), mission);
      }
      break;
    case "assigned":
      if (event.mission !== null) at(view.missions, event.team).push(event.mission);
      break;
    case "scored":
      at(view.teams, event.team).points = event.points;
      break;
    default:
  }
  return view;
}
