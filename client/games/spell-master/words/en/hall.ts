import { LAST_ROUND, SPELLS_PER_TIER } from "#shared/games/spell-master/rounds.ts";
import { amounts } from "../../narration/names.ts";

export default {
  summary: (round: number, open: string) =>
    `Round ${round} of ${LAST_ROUND}. Examined now: ${open}.`,

  lastRound: "Last round!",

  handIn: {
    sit: "Sit the exam",
    handIn: "Hand it in",
    honours: "For honours",
    stake: (points: number, years: number) =>
      `Honours add ${amounts.value.points(points)} if you pass. You have ${amounts.value.years(years)}.`,
    short: (years: number) => `You are ${amounts.value.years(years)} short of honours.`,
    later: "The card leaves your screen now. Its exam opens your next turn.",
    notNow: "Wait for your turn.",
  },

  records: {
    title: "Validated spells",
    none: "No spell yet.",
    held: "in hand",
    last: "Last paper",
    progress: (tier: string, count: number) => `${tier}: ${count} of ${SPELLS_PER_TIER}`,
  },

  satchel: {
    forgo: "You will lose the rest of your turn.",
    hand: "Your cards",
    piles: "The piles",
    empty: "No card: visit a house to draw one.",
    waiting: "Handed in",
    past: "Too late",
    pile: (tier: string, cards: string) => `${tier}: ${cards}`,
  },

  savings: {
    exam: "Exam",
    honours: "Honours",
    paid: "enough years",
    noCard: "No card for now",
  },
};
