export default {
  what: {
    enrol: (who: string, level: string) => `Enrol as ${who} (${level}).`,
    walk: (where: string) => `Head for: ${where}.`,
    detour: (where: string, by: string) => `Head for: ${where}, by way of: ${by}.`,
    draw: (tier: string) => `Draw from the “${tier}” pile.`,
    handIn: (tier: string) => `Learn this “${tier}” card, then hand it in.`,
    honours: (tier: string) => `Learn this “${tier}” card, then hand it in for honours.`,
    arm: (tier: string) => `Duel with this “${tier}” card.`,
    endTurn: "End your turn.",
    retry: "Try once more.",
  },

  why: {
    enrol: "At this level no mistake costs points. No character is stronger than another.",
    card: "The house gives you a card.",
    years: (years: string) => `This turn’s whole walk gathers ${years}.`,
    toExam: "It ends where you can sit an exam.",
    toMedal: (points: string) => `It ends under a medal, where honours add ${points}.`,
    toSave: "Skip this turn’s exam, to be ready for the next.",
    lacking: (round: number) => `You have no such card yet for your turn in round ${round}.`,
    spare: "A spare card from this pile stays useful the longest.",
    handIn: (price: string, years: number) =>
      `Its tier is on the calendar, and it costs ${price} of your ${years}.`,
    honours: (price: string, points: string) => `For ${price} in all, a pass earns ${points} more.`,
    arm: (price: string) => `You pay win or lose, and none is cheaper: ${price}.`,
    save: "Your years should earn more at a later exam.",
    stuck: "You can sit no exam here, and there is nothing more worth walking to.",
    retry: "This mark costs you points, and a second try can earn 2.",
  },
};
