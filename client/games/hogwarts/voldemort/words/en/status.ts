import { count } from "#client/ui/phrasing.ts";
import type { CardFault } from "#shared/games/hogwarts/core/combat.ts";
import type { Misstep } from "#shared/games/hogwarts/core/movement.ts";
import type { Task } from "#shared/games/hogwarts/voldemort/needs.ts";
import type { Side } from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { Reason } from "#shared/games/hogwarts/voldemort/shapes.ts";
import type { Vehicle } from "#shared/games/hogwarts/voldemort/trips.ts";

const sides: Record<Side, string> = { dark: "The dark side", heroes: "The heroes" };

const tasks: Record<Task, string> = {
  gather: "Gather 4 tokens",
  graveyard: "Reach the pitch",
  wand: "Find the Wand",
  catch_harry: "Catch Harry",
  weapon: "Find the fang or the sword",
  horcruxes: "Destroy the Horcruxes",
  wait: "Stock up: he is coming back",
  stone: "Get the Stone to Harry",
  catch_voldemort: "Harry, catch Voldemort",
};

const refusals: Record<Exclude<Reason, Misstep | CardFault>, string> = {
  not_now: "That cannot be done now.",
  role_taken: "Someone already plays that wizard.",
  role_needed: "Someone must play Pettigrew, and someone Harry.",
  wrong_pawn: "It is not that wizard’s go.",
  wrong_square: "That cannot be done on this square.",
  wrong_target: "There is nothing to use it on.",
  other_side: "That token is not for this wizard.",
  not_on_the_way: "That token is not on your way.",
  two_a_turn: "You may pick up only two tokens a turn.",
  not_held: "You do not hold that.",
  no_weapon: "It takes the fang or the sword to destroy a Horcrux.",
  no_floo: "You have no Floo powder left.",
  last_floo: "The heroes’ last Floo powder is kept for the locket.",
  no_portkey: "You have no Portkey left.",
  answer_first: "First answer the attack, or take it.",
  pinned: "You must first destroy this Horcrux.",
  keeps_stone: "Harry keeps the Stone.",
};

export default {
  sides,

  tasks,

  position: {
    round: (round: number) => `Round ${round}`,
    returns: (rounds: number) =>
      rounds > 0 ? `Return in ${count(rounds, "round")}` : "Last before the return",
    meets: (rounds: number) =>
      rounds > 0 ? `Meeting in ${count(rounds, "round")}` : "Last before the meeting",
    forecast: {
      dark: "Voldemort wins if he meets Harry",
      heroes: "Harry wins if he meets Voldemort",
      duel: "Harry against Voldemort: one die decides",
      none: "Harry is safe from Voldemort",
    },
    life: (life: number) => `${life} life`,
    no_wand: "Harry held the Stone, and Voldemort faced him without the Wand.",
    no_stone: "Voldemort held the Wand, and Harry faced him without the Stone.",
    horcruxes_left: "Voldemort held the Wand, and a Horcrux still stood.",
    final_roll: (winner: string) => `${winner} won the last roll.`,
    resigned: "The other side gave up.",
    destroyed: "Horcruxes destroyed",
    beaten: "Death Eaters beaten",
    rounds: "Rounds",
    unfound: "Not found",
  },

  refusals,

  squares: {
    draw: (cards: string) => `Draw ${cards}.`,
    gain: (life: number) => `Gain ${life} life.`,
    either: "Draw a spell or a potion.",
    strike: (horcrux: string) => `Horcrux to destroy: ${horcrux}.`,
    unarmed: "A Horcrux, but it takes the fang or the sword.",
    floo: "Floo powder leads from here to the locket.",
    fetch: (by: Vehicle, weapon: string) =>
      `${by === "floo" ? "Floo powder" : "A Portkey"} leads from here to a weapon: ${weapon}.`,
    ritual: "With his four tokens, Pettigrew brings Voldemort back from here.",
    safe: "Nobody fights here.",
    nothing: "Nothing happens here.",
  },

  moments: {
    choose: ["choose your wizard", "is choosing a wizard"],
    roll: ["roll to move", "is about to roll"],
    rollAll: ["roll for all your pawns", "is about to roll"],
    pinned: ["strike the Horcrux again", "strikes the Horcrux again"],
    walk: ["choose a lit square", "is moving"],
    march: ["accept or change each move", "is moving the dark side"],
    place: ["choose what to do here", "is deciding"],
    give: ["give a friend a card, or finish", "is deciding"],
    fight: ["attack, or play a card", "is attacking"],
    answer: ["answer the attack, or take it", "may answer the attack"],
    post: ["post the Death Eaters on towers", "is posting the Death Eaters"],
    stone: ["put the Stone far from Harry", "is placing the Stone"],
    wand: ["put the Wand far from Voldemort", "is placing the Wand"],
    final: ["roll the last die", "rolls the last die"],
  },

  status: {
    over: "The game is over.",
    fought: "The fight is over.",
    order: (who: string, what: string) => `${who}: ${what}.`,
  },
};
