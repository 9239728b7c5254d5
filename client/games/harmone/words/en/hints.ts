import { count } from "#client/ui/phrasing.ts";

export default {
  advice: {
    starter: (name: string) => `Pick the ${name} deck.`,
    first: "Take the first turn.",
    second: "Go second, with one more card.",
    draw: "Draw a card.",
    place: (card: string, where: string) => `Place ${card} on the ${where}.`,
    play: (card: string) => `Play ${card}.`,
    aim: (foe: string) => `Aim it at ${foe}.`,
    move: (card: string, where: string) => `Move ${card} to the ${where}.`,
    attack: (card: string) => `Attack with ${card}.`,
    end: "End your turn.",
    pass: "Pass.",
  },

  reasons: {
    starter: (fighters: number, strategies: number) =>
      `It is ready to play, with ${count(fighters, "fighter")} and ${strategies} strategy cards.`,
    first: "You get three actions before any foe is on the field.",
    second: "A card would otherwise cost you an action.",
    draw: (held: number) => `Turns bring no free card, and you hold ${count(held, "card")}.`,
    wins: "That is your third Victory card: you win!",
    scores: (card: string) => `${card} becomes a Victory card.`,
    eliminates: (foes: string) => `It eliminates ${foes}.`,
    unless: "Only a reaction can prevent that.",
    saves: (card: string) => `Without it, ${card} is eliminated.`,
    guards: (foe: string) => `It bars the lane down which ${foe} is running.`,
    body: (figures: string) => `It brings ${figures} to the field.`,
    engages: "Walking into a foe is a free attack.",
    wounds: (foe: string, left: number) => `It leaves ${foe} with ${left} HP.`,
    runs: (left: number) => `It is then ${count(left, "square")} from their base.`,
    stuck: "Nothing else can be played.",
    end: "No action that you have left would better your position.",
    noReaction: "You hold no reaction that you can play.",
    pass: "A reaction gains too little here: keep it for a worse attack.",
  },
};
