import type { Seat } from "#shared/engine/game.ts";
import { at, best, sum } from "#shared/engine/list.ts";
import type { MagicId } from "../../core/content/magic.ts";
import { OBJECTS } from "../../core/content/objects.ts";
import { distance, type SquareId, square } from "../../core/map.ts";
import { type Mission, mission, type Requirement } from "../content/missions.ts";
import { cardNeeds, isKind, type ObjectNeed, objectNeed } from "../needs.ts";
import type { Appetite } from "../objects.ts";
import { isSolo } from "../options.ts";
import { lifeTaken } from "../pupil.ts";
import type { Known, Pupil } from "../shapes.ts";
import { missionsOf, pupilAt, teammates, teamOf } from "../teams.ts";
import { shortfall } from "../turn.ts";
import type { Skill } from "./skill.ts";
import { type Arms, armsOf, cardsFor, cardsIn, missionMargin } from "./strength.ts";

// Efforts are in steps: a turn is worth about seven.
const TRIP = 8;
const FINDING_FLOO = 22;
const FINDING_PORTKEY = 80;
const ROBBING = 28;
const PICKING_UP = 4;
const FINDING_A_KIND = 7;
const FINDING_A_CARD = 26;
const GAINING_A_LIFE = 2.5;
/** The fight, and the turns that the dice waste. */
const ANY_MISSION = 16;
/** Alone against the game a defeat is final. */
const CAUTION_ALONE = 2;
/** A hand that holds this many cards more than a fight allows gains little by more. */
const CARDS_TO_SPARE = 4;

/** The mission that a bot is working on. Teammates see the same things, and so pick the same one. */
export interface Plan {
  skill: Skill;
  mission: Mission;
  arms: Arms;
  /** The missing objects that this seat, of its team, is best placed to fetch. */
  errands: ObjectNeed[];
  missingCards: Requirement[];
  /** The cards to keep for it. */
  reserved: MagicId[];
  /** Whether the team holds every object and card. */
  equipped: boolean;
  /** The life that this seat should gain before it fights. */
  weakness: number;
  /** Whether a Quidditch match is now the shortest way to the Cup. */
  wantsMatch: boolean;
  wants: Appetite;
}

/** The token that it takes to get to a square, or null if feet will do. */
export function tokenFor(id: SquareId): "floo" | "portkey" | null {
  if (id === "graveyard") return "portkey";
  return square(id).board === "annex2" && id !== "vault" ? "floo" : null;
}

function effortTo(pupil: Pupil, id: SquareId): number {
  if (pupil.square === id) return 0;
  const from = pupil.back ?? pupil.square;
  const token = tokenFor(id);
  if (token === "portkey")
    return distance(from, "pitch") + (pupil.portkey > 0 ? 0 : FINDING_PORTKEY);
  if (token === "floo") return TRIP + (pupil.floo > 0 ? 0 : FINDING_FLOO);
  return distance(from, id);
}

function effortToFetch(pupil: Pupil, { holder, square: id }: ObjectNeed): number {
  if (id === null) return FINDING_FLOO;
  return effortTo(pupil, id) + (holder === null ? PICKING_UP : ROBBING);
}

/** One pupil's shortest way from object to object, and on to the mission's place. */
function tourFrom(pupil: Pupil, needs: readonly ObjectNeed[], place: SquareId): number {
  if (needs.length === 0) return effortTo(pupil, place);
  let least = Infinity;
  for (const need of needs) {
    const { square: id } = need;
    const token = id === null ? null : tokenFor(id);
    const then = { ...pupil, back: null };
    if (token) then[token]--;
    if (token === "portkey") then.square = "pitch";
    else then.square = id === null || token ? (pupil.back ?? pupil.square) : id;
    const rest = needs.filter((other) => other !== need);
    least = Math.min(least, effortToFetch(pupil, need) + tourFrom(then, rest, place));
  }
  return least;
}

function legwork(pupils: Pupil[], missing: ObjectNeed[], place: SquareId): number {
  const fetching = missing.map((need) =>
    Math.min(...pupils.map((pupil) => effortToFetch(pupil, need))),
  );
  const going = pupils.map((pupil) => effortTo(pupil, place));
  const stranded = tokenFor(place) && pupils.length > 1 ? Math.max(...going) : 0;
  return sum(fetching) + sum(going) / pupils.length + stranded;
}

/** The life that each of a team should gain, or save with more cards, before this mission. */
export function weaknessFor(
  known: Known,
  seat: Seat,
  team: Arms[],
  wanted: Mission,
  skill: Skill,
): number {
  const cards = cardsFor(known, seat, wanted);
  const caution = isSolo(known.options) ? CAUTION_ALONE : skill.caution;
  return Math.max(0, -missionMargin(team, wanted, cards, caution));
}

function effortFor(known: Known, seat: Seat, team: Arms[], wanted: Mission, skill: Skill): number {
  const pupils = team.map(({ pupil }) => pupil);
  const missing = wanted.objects
    .map((object) => objectNeed(known, seat, object))
    .filter(({ held }) => !held);
  const cards = cardNeeds(known, seat, wanted).map(({ card, requirement }) => {
    if (card) return 0;
    return isKind(requirement) ? FINDING_A_KIND : FINDING_A_CARD;
  });
  const walking =
    skill.foresight && team.length === 1
      ? tourFrom(at(pupils, 0), missing, wanted.place)
      : legwork(pupils, missing, wanted.place);
  return walking + sum(cards) + weaknessFor(known, seat, team, wanted, skill) * GAINING_A_LIFE;
}

export function planOf(known: Known, seat: Seat, skill: Skill): Plan {
  const lacking = shortfall(known, at(known.teams, teamOf(known, seat)));
  const missions = missionsOf(known, seat).map(mission);
  const share = lacking.points / Math.max(1, lacking.missions);
  const armed = teammates(known, seat).map((mate) => armsOf(known, mate));
  const chosen = best(missions, (each) => {
    const worth =
      (skill.foresight ? each.points : Math.min(each.points, share)) +
      (each.points >= lacking.points ? 50 : 10);
    return worth / (effortFor(known, seat, armed, each, skill) + ANY_MISSION);
  });

  const team = teammates(known, seat);
  const missing = chosen.objects
    .map((object) => objectNeed(known, seat, object))
    .filter(({ held }) => !held);
  const fetcher = (need: ObjectNeed): Seat =>
    best(team, (mate) => -effortToFetch(pupilAt(known, mate), need));
  const cards = cardNeeds(known, seat, chosen);
  const missingCards = cards.flatMap(({ card, requirement }) => (card ? [] : [requirement]));
  const arms = at(armed, team.indexOf(seat));
  const atItsBest =
    lifeTaken(known, seat, 1) === 0 &&
    cardsIn(arms) >= cardsFor(known, seat, chosen) + CARDS_TO_SPARE;
  return {
    skill,
    mission: chosen,
    arms,
    errands: missing.filter((need) => fetcher(need) === seat),
    missingCards,
    reserved: cards.flatMap(({ card }) => card ?? []),
    equipped: missing.length + missingCards.length === 0,
    weakness: atItsBest ? 0 : weaknessFor(known, seat, [arms], chosen, skill),
    wantsMatch: lacking.missions === 0 && lacking.matches > 0 && lacking.points <= 40,
    wants(object) {
      if (chosen.objects.includes(object)) return 20;
      const later = missions.some(({ objects }) => objects.includes(object));
      return (later ? 5 : 0) + (OBJECTS[object].power ? 3 : 0);
    },
  };
}
