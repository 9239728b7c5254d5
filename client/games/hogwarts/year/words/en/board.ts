import { count } from "#client/ui/phrasing.ts";

export default {
  actions: {
    roll: "Roll the dice",
    giveUp: "Stop waiting, and roll",
    wait: "Wait for the team",
    attack: "Attack with the dice",
    endure: "Take the blow",
    mission: (number: number) => `Start mission ${number}`,
    passage: "Take the passage",
    challenge: "Play Quidditch",
    offer: "Offer a swap",
    accept: "Accept",
    decline: "Decline",
    pass: "End turn",
    sure: "Are you sure?",
    rethink: "Go back",
  },

  fight: {
    duel: "Duel: down to 1 life, you lose",
    pupil: "The first down to 1 life loses",
    clash: "The first to lose two rolls loses",
    "death-eater": "A Death Eater bars the way",
    hits: (face: number) => `Each die of ${face} or more hits.`,
    cards: (left: number) => `${count(left, "card")} left to play.`,
    oneEach: "One spell and one potion each.",
    diceOrCard: "Dice or a card, not both.",
    answer: "A shield cancels it. A cure comes first.",
  },

  questions: {
    pupil: "Who will you be?",
    rival: "Against whom?",
    deathEater: (name: string) => `Which Death Eater does ${name} fight?`,
    draw: "Draw a card",
    prize: (name: string) => `What do you take from ${name}?`,
    discard: "Discard a card",
    wanted: "Which card do you want?",
    get: "Which object do you want?",
    give: "Which object do you give up?",
    held: (name: string) => `${name} has it.`,
    swap: (name: string) => `${name} offers a swap`,
    gives: (name: string) => `${name} gives`,
    youGive: "You give",
  },

  satchel: {
    hand: "Your cards and objects",
    play: "Play this card",
    use: "Use it",
    fails: "Fleeing a mission fails it: you lose your spells and potions.",
  },

  herald: {
    round: (round: number) => `Round ${round}`,
    lastRound: "Last round",
    points: "Points, and how many end the year",
    missions: "Missions done, and how many end the year",
    matches: "Quidditch matches played, and how many end the year",
  },

  preview: {
    go: "Go",
    put: "Put here",
    cancel: "Cancel",
    pick: "Tap a lit square.",
    noFloo: "No Floo powder: Action cards often give it.",
    otherWay: "Another way",
    take: "Pick up",
    leave: "Leave",
    atWorst: (name: string) => `A Death Eater, perhaps ${name}`,
    exams: (points: number) => `Exams: ${points} points.`,
    mission: (number: number) => `You have all that mission ${number} needs.`,
  },

  yearMap: "A Death Eater",

  purpose: (number: number) => `Serves mission ${number}`,

  lacks: {
    floo: "You need Floo powder. Action cards often give it: stop on an envelope.",
    portkey: "You need a Portkey. An Action or an Event card may give one, or win it from a rival.",
    life: "You are short of life for the fight. Stop on hearts, or in the hospital wing.",
    cards: "You are short of cards for the fight. Draw spells and potions in class.",
    match:
      "The year cannot end for you without a Quidditch match. Go to the pitch: you need not win.",
  },

  missions: {
    match: "Match",
    missions: "Your secret missions",
    ready: "Ready",
    lacks: (things: string) => `Still needs: ${things}`,
    show: "Show on the map",
    hide: "Back to my pawn",
    held: "✓ Held.",
    heldAs: (card: string) => `✓ ${card}.`,
    carried: (name: string) => `${name} has it: fight or swap for it.`,
    spent: "It is being put back.",
    near: (place: string) => `Near ${place}.`,
    here: "You are there.",
    away: (steps: number) => `${count(steps, "square")} away.`,
    floo: "By Floo powder, from a tower.",
    portkey: "By Portkey, from the Quidditch pitch.",
    source: (deck: string) => `Draw it on a ${deck} square, in class or in a common room.`,
    absent: (names: string) => `Not there yet: ${names}.`,
  },

  panel: { team: (letter: string) => `Team ${letter}`, waiting: "Waiting", done: "Missions done" },
};
