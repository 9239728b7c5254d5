import { count } from "#client/ui/phrasing.ts";
import type { SquareKind } from "#shared/games/hogwarts/core/map.ts";
import type { MatchReason } from "#shared/games/hogwarts/quidditch/match.ts";
import { LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type { Reason } from "#shared/games/hogwarts/year/shapes.ts";
import type { CORE_REFUSALS } from "../../../core/refusals.ts";
import type { Asking } from "../../narration/status.ts";

const refusals: Record<Exclude<Reason, MatchReason | keyof typeof CORE_REFUSALS.value>, string> = {
  pupil_taken: "Someone else plays that pupil.",
  not_a_free_tower: "A Death Eater needs a tower of his own.",
  not_in_hand: "That card is not in your hand.",
  not_held: "That object is not held.",
  not_there: "That object is not on your way.",
  two_objects_a_turn: "You may pick up two objects a turn.",
  six_objects: "You may hold six objects: leave one in exchange.",
  needless_swap: "You have room, so you leave nothing.",
  no_token: "You have no token for that trip.",
  wrong_square: "That cannot be done on this square.",
  wrong_target: "That cannot be aimed there.",
  not_your_mission: "That is not one of your missions.",
  objects_missing: "You do not have the mission’s objects yet.",
  cards_missing: "You do not have the mission’s cards yet.",
  team_missing: "Your whole team must be at the mission’s place.",
  nobody_to_wait_for: "There is nobody left to wait for.",
  needed_for_mission: "This mission needs that object.",
  immune: "This foe is immune to that card.",
  answer_first: "An attack is coming: answer it, or take it.",
  no_such_death_eater: "That Death Eater is not in the castle.",
  nothing_to_take: "There is no such thing to take.",
  must_choose: "Choose your prize.",
};

const effects: Partial<Record<SquareKind, string>> = {
  start: "Nobody fights here.",
  action: "Turn over an Action card.",
  event: "Turn over an Event, for everyone.",
  duel: "A duel, for three cards.",
  tower: "Floo powder works here.",
  classroom: "An exam, with the right book.",
  "common-room": "Draw any card, or offer a swap.",
  pitch: "Play Quidditch, or take a Portkey.",
};

const yours: Record<Asking, string> & { forfeit(left: number): string } = {
  choose: "Choose your pupil.",
  post: "Place a Death Eater on a tower.",
  start: "Your turn: roll the dice.",
  walk: "Tap a lit square to see the way.",
  flee: "Flee five squares: tap a lit one.",
  meet: "Choose whom to fight.",
  pick: "Pick the Death Eater that your rival fights.",
  place: "Your turn is ending.",
  barter: "You are offered a swap.",
  fight: "Attack with your dice, or play a card.",
  spoils: "You won: take your prize.",
  forfeit: (left) => `You lost the duel: discard ${count(left, "card")}.`,
  put: "Put the used object back on the map.",
  over: "The school year is over.",
};

export default {
  position: {
    round: (round: number) => `Round ${round}.`,
    pupil: (who: string, place: string, life: number, points: number) =>
      `${who}: ${place}, ${life} life, ${count(points, "point")}.`,
    holds: (objects: string) => `Holds ${objects}.`,
    foe: (name: string, life: number) => `The foe is ${name}, with ${life} life.`,
  },

  refusals,

  effects,

  squares: {
    start: "Nobody meets a pawn that has not left it yet.",
    limit: `You go no higher than ${LIFE_LIMIT}.`,
  },

  yours,

  offers: {
    mission: "You may start your mission here.",
    wait: "Wait here for your team, or move on.",
    draw: "Common room: draw a card.",
    challenge: "A Quidditch match is worth 40 points.",
    travel: "Visit a faraway place, or end your turn.",
  },

  reports: {
    choose: (name: string) => `${name} is choosing a pupil.`,
    clash: "A fight: one die each.",
    cloak: "Fight, or flee under the Cloak.",
    runner: "You play the Death Eater: attack!",
    answer: "Play a defence card, or take the blow.",
    picking: (name: string) => `${name} is picking the Death Eater.`,
    fight: (name: string) => `${name} is fighting.`,
    other: (name: string) => `${name} is playing.`,
  },
};
