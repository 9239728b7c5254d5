import { count } from "#client/ui/phrasing.ts";
import type { MatchReason } from "#shared/games/hogwarts/quidditch/match.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";

const refusals: Record<MatchReason, string> = {
  match_over: "The match is over.",
  not_now: "That cannot be done now.",
  bad_line_up:
    "The keeper starts on a hoop, the beaters on the line in front, and the chasers on the next two rows, one to a square.",
  not_your_piece: "That player cannot do that for you.",
  out_of_reach: "That square is out of reach.",
  no_quaffle: "You do not hold the Quaffle.",
  not_on_shooting_line: "Bring the Quaffle to the far shooting line first.",
  nothing_to_steal: "Only a chaser steals, and only from a chaser.",
  no_such_card: "You do not hold that card.",
};

export default {
  position: {
    balls: (quaffle: string, bludgers: string) => `Quaffle: ${quaffle}. Bludgers: ${bludgers}.`,
    team: (name: string, goals: number, players: string) => `${name}, goals ${goals}: ${players}.`,
    seeker: (name: string, flown: number) => `${name}: ${flown} of ${LAP} squares.`,
  },

  refusals,

  status: {
    theirs: (name: string) => `${name} is playing.`,
    placing: (name: string) => `${name} is placing a team.`,
    lineUp: "Place your team, then tap Ready.",
    fetch: (actions: number) => `${count(actions, "action")}: tap a player.`,
    carry: (actions: number) => `${count(actions, "action")}: fly to the far line.`,
    shoot: (actions: number) => `${count(actions, "action")}: you can shoot.`,
    restart: (actions: number) => `${count(actions, "action")}: pass to a chaser.`,
    spent: "No action is left: your turn ends.",
    bludger: "Aim the Bludger: tap an arrow.",
    race: "Roll for your seeker.",
    card: "Play a card, or end your turn.",
  },
};
