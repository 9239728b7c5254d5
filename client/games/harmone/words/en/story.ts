import { count } from "#client/ui/phrasing.ts";

export default {
  ending: {
    endings: {
      victories: "Three fighters reached the enemy bases.",
      exhausted: "Neither player could act any more, so Victory cards were counted.",
      stalled: "Nothing happened for 20 turns, so Victory cards were counted.",
      turn_limit: "After 300 turns, Victory cards were counted.",
    },
    resigned: (name: string) => `${name} resigned.`,
    victories: (cards: number) => count(cards, "Victory card"),
    turns: "Turns played",
  },

  story: {
    ready: (name: string) => `${name} has picked a deck.`,
    tossed: (name: string) => `${name} wins the toss.`,
    turn: (name: string, actions: number) => `${name}’s turn, with ${count(actions, "action")}.`,
    aCard: "a card",
    drew: (name: string, card: string) => `${name} draws ${card}.`,
    drewBonus: (name: string, card: string) => `${name} draws ${card} for the elimination.`,
    passed: (name: string) => `${name} does not react.`,
    gains: (name: string, amount: number) => `${name} gains ${count(amount, "action")}.`,
    loses: (name: string, amount: number) => `${name} loses ${count(amount, "action")}.`,
    parried: (name: string, amount: number) => `${name} parries ${amount} damage.`,
    placed: (name: string, card: string) => `${name} places ${card}.`,
    played: (name: string, card: string, text: string) => `${name} plays ${card}: ${text}`,
    discarded: (name: string, card: string) => `${name} discards ${card}.`,
    recovered: (name: string, card: string) => `${name} takes back ${card}.`,
    moved: (fighter: string, where: string) => `${fighter} moves to the ${where}.`,
    pushed: (fighter: string, where: string) => `${fighter} is pushed back to the ${where}.`,
    attacked: (fighter: string, foe: string) => `${fighter} attacks ${foe}.`,
    triggered: (fighter: string, text: string) => `Effect of ${fighter}: ${text}`,
    damaged: (fighter: string, amount: number) => `${fighter} takes ${amount} damage.`,
    healed: (fighter: string, amount: number) => `${fighter} heals ${amount} damage.`,
    changed: (fighter: string, amount: number, stat: string) =>
      `${fighter} ${amount < 0 ? "loses" : "gains"} ${Math.abs(amount)} ${stat}.`,
    stats: { attack: "ATK", hp: "HP", roused: "ATK for this turn" },
    foiled: (fighter: string) => `The attack of ${fighter} comes to nothing.`,
    stunned: (fighter: string) => `${fighter} is stunned.`,
    recalled: (fighter: string) => `${fighter} returns to hand.`,
    eliminated: (fighter: string) => `${fighter} is eliminated.`,
    scored: (fighter: string) => `${fighter} becomes a Victory card!`,
  },
};
