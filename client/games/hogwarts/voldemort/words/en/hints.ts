import { count, listOf } from "#client/ui/phrasing.ts";
import type { Purpose } from "#shared/games/hogwarts/voldemort/bot/goals.ts";
import type { Move } from "#shared/games/hogwarts/voldemort/move.ts";
import { endOf } from "#shared/games/hogwarts/voldemort/routes.ts";
import type { Vehicle } from "#shared/games/hogwarts/voldemort/trips.ts";
import { squareName } from "../../../core/map/square-words.ts";
import type { Phrases } from "../../../core/names.ts";
import { magicName, wizardName } from "../../../core/names.ts";
import { aside, targetName } from "../../narration/advice.ts";
import { thingName } from "../../narration/story.ts";

const labels: Phrases<Exclude<Move, { type: "fetch" }>> = {
  choose: ({ role }) => `Play ${wizardName(role)}`,
  roll: () => "Roll",
  walk: (move) =>
    `Move ${wizardName(move.pawn)}: ${squareName(endOf(move))}${aside([...move.take, move.foe ?? []].flat().map(targetName))}`,
  strike: () => "Strike the Horcrux",
  floo: () => "Floo to the locket",
  draw: ({ deck }) => `Draw a ${deck}`,
  give: ({ to, gift }) => `Give to ${wizardName(to)}${aside([thingName(gift)])}`,
  cast: ({ card, target }) => `Play ${magicName(card)}${aside(target ? [targetName(target)] : [])}`,
  attack: () => "Attack with the dice",
  pass: () => "Done",
  post: ({ towers }) => `Take these towers: ${listOf(towers.map(squareName))}`,
  hide: ({ square }) => `Put it here: ${squareName(square)}`,
};

const aims: Record<Purpose, string> = {
  ritual: "the tokens for the ritual",
  pitch: "the Quidditch pitch",
  wand: "the Wand",
  harry: "Harry",
  prey: "the heroes",
  weapon: "a weapon",
  horcrux: "a Horcrux",
  handover: "the friend who is needed for the locket",
  stone: "the Stone",
  delivery: "Harry, who needs the Stone",
  voldemort: "Voldemort",
  stock: "cards and life for the fights",
};

export default {
  labels,

  advice: {
    fetch: (by: Vehicle, weapon: string) => `${by === "floo" ? "Floo" : "Portkey"}: ${weapon}`,
    unanswered: "Play no card",
  },

  aims,

  reasons: {
    needed: "The game cannot begin until someone plays him.",
    friend: "One more hero can carry a weapon, and shield Harry from the Death Eaters.",
    next: (who: string, aim: string) => `${who} is heading for ${aim}.`,
    lastDie: "The higher die wins the game.",
    takes: (token: string, use: string) => `It picks up a token: ${token}. ${use}`,
    fight: (foe: string, odds: string) => `It starts a fight with ${foe}: about ${odds} to win.`,
    nearer: (aim: string) => `It is a step toward ${aim}.`,
    away: (hunter: string, steps: number) =>
      `A meeting with ${hunter} would lose the game, and this square is ${count(steps, "step")} from him.`,
    leastBad: (aim: string) => `This roll gives no better way toward ${aim}.`,
    strike: (odds: string) => `Every Horcrux must fall, and each try has ${odds} to succeed.`,
    floo: "Only Floo powder reaches the locket, and you are armed to strike it.",
    weapon: "It takes the fang or the sword to destroy a Horcrux.",
    draw: "The card is free, and potions hit hardest in a fight.",
    stone: "The Stone counts only in Harry’s hands.",
    arm: (who: string) => `${who} can then destroy Horcruxes.`,
    done: "Nothing else here would help your side.",
    post: "These are the free towers nearest to the heroes who matter.",
    hide: (seeker: string, steps: number) =>
      `No square is further from ${seeker}: ${count(steps, "step")}.`,
    search: (card: string, life: number) => `${card} takes ${life} life in a fight.`,
    summon: "It brings the token to you, and saves the walk.",
    forget: (who: string) => `${who} will have one card fewer for the fights.`,
    finishes: (foe: string) => `Unless it is answered, this beats ${foe}.`,
    sure: (life: number) =>
      `It takes ${life} life and cannot be dodged: more than the dice promise.`,
    dice: (face: number) =>
      `Each die of ${face} or more hits, and no card is worth spending instead.`,
    onlyDice: (face: number) =>
      `You have no attack card to play. Each die of ${face} or more hits.`,
    shield: "It cancels this attack altogether.",
    ready: "The next attack could beat you, and this cancels it.",
    heal: (life: number, total: number) =>
      `With ${life} more life you have ${total} to face the attack.`,
    noDefence: "You hold no shield or healing card to answer with.",
    safe: "This attack cannot beat you, so keep your cards.",
    wasted: (odds: string) =>
      `It has ${odds} to beat you, and no card of yours changes that by much.`,
  },
};
