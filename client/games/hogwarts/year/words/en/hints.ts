import { count } from "#client/ui/phrasing.ts";
import { MATCH_POINTS } from "#shared/games/hogwarts/quidditch/match.ts";
import { DEATH_EATER_POINTS } from "#shared/games/hogwarts/year/fight/wizard.ts";

export default {
  advice: {
    choose: (what: string) => `Choose: ${what}.`,
    go: (place: string) => `Go to: ${place}.`,
    take: (what: string) => `Take: ${what}.`,
    use: (what: string) => `Use ${what}.`,
    mission: (number: number) => `Start mission ${number}.`,
    offer: (give: string, get: string) => `Offer ${give} for ${get}.`,
    challenge: (name: string) => `Challenge ${name}.`,
    discard: (card: string) => `Discard ${card}.`,
    roll: "Roll the dice.",
    wait: "Wait for your team.",
    attack: "Attack with your dice.",
    endure: "Take the blow.",
    pass: "End your turn.",
    accept: "Accept the swap.",
    decline: "Decline the swap.",
    match: "Play Quidditch.",
  },

  fightReasons: {
    clash: "One die each gives you an even chance, and keeps your Cloak.",
    dice: (hits: number, left: number) =>
      `Your dice take about ${hits} life, of the ${left} that you must take.`,
    card: (damage: number, left: number) =>
      `It takes ${damage} life with no roll, of the ${left} that you must take.`,
    cure: (healed: number, life: number) => `You are down to ${life} life, and it gives ${healed}.`,
    shield: (life: number) => `You are down to ${life} life, and it cancels an attack.`,
    search: "It fetches a stronger card, and you still attack.",
    die: (dice: number) => `The fight is close, and it adds ${dice} die to each of your rolls.`,
    flee: (chance: string) => `Your chance of winning is only about ${chance}.`,
    helpless: "You have no defence card that you may play.",
    survives: "You should still be standing, so keep your card for a worse blow.",
    keeps: "Your defence cards will do more good later.",
  },

  journeyReasons: {
    needed: (object: string, number: number) => `Mission ${number} needs it: ${object}.`,
    special: (object: string) => `It has a power that you can use: ${object}.`,
    place: (number: number) => `It is the place of mission ${number}, and you have its objects.`,
    guard: `Beating the Death Eater is worth ${DEATH_EATER_POINTS} points.`,
    rival: (name: string) => `If you beat ${name} there, you take a prize.`,
    exam: (points: number) => `Your books pass exams worth ${points} points there.`,
    life: (life: number) => `You gain ${life} life there.`,
    cards: (cards: string) => `You draw ${cards} there.`,
    action: (points: number) =>
      `An Action card gives ${points} points on average, and sometimes Floo powder.`,
    anyCard: "A common room gives the card of your choice.",
    match: `Winning a match is worth ${MATCH_POINTS} points.`,
    mustPlay: "You must play a Quidditch match to end the year.",
    weak: (number: number) => `You need more life or cards before mission ${number}.`,
    lacksCards: (number: number) => `Mission ${number} still needs spells or potions.`,
    onFoot: (aim: string, number: number, steps: number) =>
      `Next, for mission ${number}: ${aim}, ${count(steps, "square")} further.`,
    floo: (aim: string, number: number) =>
      `Next, for mission ${number}: ${aim}, by Floo powder from a tower.`,
    portkey: (aim: string, number: number) =>
      `Next, for mission ${number}: ${aim}, by Portkey from the pitch.`,
  },

  reasons: {
    sheet: (life: number, dice: number) => `${life} life and ${dice} attack dice.`,
    post: "Whoever passes this tower will have to fight him.",
    mission: (points: number, chance: string) =>
      `It is worth ${points} points, and your chance of winning is about ${chance}.`,
    wait: (number: number) => `Mission ${number} needs your whole team here.`,
    again: "You play a second turn after this one.",
    laid: (number: number) => `Mission ${number} asks for that card.`,
    stronger: (number: number) => `That card will help you win mission ${number}.`,
    forget: (name: string, points: number) => `${name}, who has ${points} points, loses a card.`,
    book: "A book is an exam to pass, worth up to 20 points.",
    magic: (number: number) => `Spells and potions will help you win mission ${number}.`,
    nothingLost: "None of your missions needs the object that you give more than this one.",
    mate: "It stays within your team.",
    keep: "The object that you would give is of more use to you.",
    prize: (name: string) => `If you win, you take a prize from ${name}.`,
    denied: "Your rival may need it.",
    discard: "It is the card that you will miss least.",
    neededAgain: "Another of your missions needs it, and you will be going there.",
    put: "Few objects lie there, so no rival will find many in one trip.",
    noPrize: "Your six objects are of more use to you.",
  },
};
