import { count } from "#client/ui/phrasing.ts";
import type { Conveyance } from "#shared/games/hogwarts/year/events.ts";

type Line = (name: string, what: string) => string;

const line = (words: Line): Line => words;

const verbs: Record<Conveyance, string> = {
  floo: "takes Floo powder",
  portkey: "takes a Portkey",
  buckbeak: "rides Buckbeak",
  passage: "slips through a passage",
  spell: "unlocks a door",
  event: "follows everyone",
  return: "comes back",
  defeat: "recovers",
};

export default {
  ending: {
    cup: (points: number) => `The House Cup is won with ${points} points.`,
    defeated: "With no life left, the year is lost.",
    resigned: "A player left the school.",
    score: (points: number, missions: number) =>
      `${count(points, "point")}, ${count(missions, "mission")}`,
    rest: "Exams, matches and the rest",
    rounds: "Rounds played",
    best: "Your best, in rounds",
  },

  verbs,

  story: {
    chose: line((name, pupil) => `${name} plays ${pupil}.`),
    posted: line((name, tower) => `${name} stands guard: ${tower}.`),
    assigned: line((_name, title) => `Secret mission: ${title}.`),
    round: (round: number) => `Round ${round}.`,
    lastRound: (name: string) => `Last round! The goal is reached by ${name}.`,
    headStart: (name: string, points: number) => `A head start for ${name}: ${points} points.`,
    picked: line((name, foe) => `${name} picks the Death Eater: ${foe}.`),
    threatened: (name: string) => `${name} may answer the attack.`,
    rolled: (name: string, [one, two]: number[]) => `${name} rolls ${one} and ${two}.`,
    went: (name: string, verb: string, place: string) => `${name} ${verb} (${place}).`,
    walks: (steps: number) => `walks ${count(steps, "square")}`,
    took: line((name, object) => `${name} picks up an object: ${object}.`),
    put: line((object, place) => `${object} is put back (${place}).`),
    used: line((name, what) => `${name} uses ${what}.`),
    aimed: (name: string, card: string, target: string) => `${name} casts ${card} on ${target}.`,
    drew: line((name, card) => `${name} draws ${card}.`),
    discarded: line((name, cards) => `${name} discards ${cards}.`),
    life: line((name, amount) => `${name}: ${amount} life.`),
    token: line((name, token) => `${name} gains a token: ${token}.`),
    scored: (name: string, amount: string, total: number) =>
      `${name}: ${amount} points, ${total} in all.`,
    exam: line((name, book) => `${name} passes an exam with ${book}.`),
    turned: line((name, card) => `${name} turns over a card: ${card}.`),
    offered: (name: string, to: string, give: string, get: string) =>
      `${name} offers ${to} a swap: ${give} for ${get}.`,
    accepted: (name: string) => `${name} accepts the swap.`,
    declined: (name: string) => `${name} declines the swap.`,
    waited: (name: string) => `${name} waits for the team.`,
    challenged: line((name, rival) => `Quidditch: ${name} against ${rival}!`),
    fight: line((name, foe) => `A fight: ${name} against ${foe}!`),
    tie: (dice: string) => `${dice}: a tie.`,
    clashed: line((name, dice) => `${dice}: ${name} loses the roll.`),
    attacked: (name: string, dice: string, damage: number) =>
      `${name} rolls ${dice}: ${count(damage, "hit")}.`,
    dodges: (dice: string) => `Dodge dice: ${dice}.`,
    hurt: (name: string, lost: number, life: number) =>
      `${name} loses ${lost} life, and has ${life} left.`,
    blocked: (name: string) => `${name} blocks the attack.`,
    struck: (foe: string, name: string, lost: number) => `${name} loses ${lost} life to ${foe}.`,
    fell: (name: string) => `${name} is beaten.`,
    fled: (name: string) => `${name} flees under the Cloak.`,
    victory: (names: string) => `Victory for ${names}!`,
    noVictory: "The fight is over.",
    stole: (name: string, from: string, loot: string) =>
      `${name} takes a prize from ${from}: ${loot}.`,
    gave: (name: string, to: string, object: string) =>
      `${name} leaves ${to} an object: ${object}.`,
    accomplished: line((name, title) => `Mission accomplished by ${name}: ${title}!`),
    ended: "The school year is over.",
  },
};
