import { count } from "#client/ui/phrasing.ts";
import type { Distance } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import { LAP } from "#shared/games/hogwarts/quidditch/match.ts";

export default {
  cards: {
    ahead: (far: Distance) =>
      `Your seeker flies on ${far === "die" ? "by one die" : count(far, "square")}.`,
    back: (far: Distance) =>
      `The other seeker falls back ${far === "die" ? "by one die" : count(far, "square")}.`,
  },

  game: {
    choose: "Choose your house.",
    choosing: (name: string) => `${name} is choosing a house.`,
    chose: (name: string, house: string) => `${name} plays for ${house}.`,
    pick: (house: string) => `Play for ${house}.`,
    alike: "The four houses play alike: only the colours change.",
    lining: "The teams are not on the pitch yet.",
    taken: "That house is taken.",
    cards: (cards: number) => count(cards, "card"),
    snitch: (name: string) => `${name} caught the Golden Snitch.`,
    resigned: "The other team left the pitch.",
    line: (goals: number, flown: number) => `${count(goals, "goal")}, ${flown} of ${LAP} squares`,
  },

  bench: {
    hand: "Your cards",
    ready: "Ready",
    usual: "Usual line-up",
    place: "To change the line-up, tap a player, then a lit square.",
    shoot: "Shoot",
    pass: (cost: number) => `Pass here (${cost})`,
    rest: "End turn",
    forgo: "You will lose the actions that are left.",
    dash: "Roll the dice",
    boost: "Play this card",
    later: "Cards are played in the race, after your roll.",
    keeper: "Keeper: stops shots, then passes to a chaser.",
    beater: "Beater: fly to a black Bludger, and hit it.",
    chaser: "Chaser: takes the red Quaffle, and shoots.",
    carrier: "From a starred square, you can shoot this turn.",
    odds: (odds: string) => `A shot has a ${odds} chance of scoring.`,
    bludger: "Each arrow gives its chance of a knock-out.",
  },

  pitch: "Quidditch pitch",

  placing: (square: string) => `Start on ${square}`,

  scoreboard: { goals: "goals", actions: (left: number) => count(left, "action") },

  targets: {
    fly: (square: string, cost: number) => `Fly to ${square}: ${count(cost, "action")}`,
    attack: (square: string, cost: number) =>
      `Fly to ${square}, from where you can shoot: ${count(cost, "action")}`,
    steal: (cost: number) => `Steal the Quaffle: ${count(cost, "action")}`,
    beat: (square: string, odds: string) =>
      `Hit the Bludger towards ${square}: ${odds} to knock someone out`,
  },
};
