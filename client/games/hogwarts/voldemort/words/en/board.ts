import { count } from "#client/ui/phrasing.ts";

export default {
  faces: {
    horcrux: "A Horcrux. An armed hero destroys it by beating the dark side’s die.",
    weapon: "Its bearer can destroy Horcruxes, and keeps it.",
    ritual: "One of the four tokens that Pettigrew must bring to the Quidditch pitch.",
    stone: "Harry must hold it when he meets Voldemort.",
    wand: "Voldemort must hold it when he meets Harry.",
    summon:
      "Before you roll: take a token of your side. Not the Stone, the Wand, or one in a faraway place.",
    floo: "Stop on a tower: it takes you to the locket if you are armed, or to a faraway weapon.",
    portkey: "Stop on the Quidditch pitch: it takes you to the weapon in the graveyard.",
  },

  fight: {
    fight: "Down to 0 life, you lose",
    hits: (face: number, left: number) =>
      `Each die of ${face} or more hits. ${count(left, "card")} left to play.`,
    dodges: ["−2 life", "−1 life", "−1 to the attacker"],
    dodge: "Then one dodge die for each hit",
    duel: "The last battle",
    higher: "The higher die wins the game. A tie is rolled again.",
  },

  prompt: {
    walk: "Go",
    hide: "Put here",
    post: "Post all six",
    pick: "Tap a lit square, or use the arrows.",
    otherWay: "Another way",
    take: "Pick up",
    answer: "Answer with a lit card, if you like. You keep your go.",
    noAnswer: "You hold no defence card. Only your side knows that.",
    suffer: "Take the blow",
    dodge: "Roll to dodge",
    stakes: (odds: string) =>
      `${odds} to beat the dark side’s die. If you fail, you stay and try again next turn.`,
  },

  serves: "Serves your task",

  lacks: {
    life: "You are short of life. Stop on hearts, or in the hospital wing.",
    locket: "The locket lies far away. Stop on any tower: your Floo powder leads there.",
    weapon:
      "The locket takes Floo powder and a weapon. Find one, or have a friend give you theirs.",
    floo: (heroes: string) => `You have no Floo powder for the locket. Those who do: ${heroes}.`,
  },

  roster: { pawns: "Your pawns", all: "Accept all", fights: "Attacks" },

  hands: { hands: "Your side’s cards", play: "Play", give: (to: string) => `Give to ${to}` },

  questions: {
    choose: "Choose your wizard",
    dark: "Alone against all: bring Voldemort back, then hunt Harry down.",
    heroes: "Together: destroy the six Horcruxes, then face Voldemort.",
    aim: "Choose the card’s target",
  },

  quests: "done",
};
