export default {
  presets: {
    standard: {
      label: "Standard",
      hint: "A race before the tower cracks, most often with a traitor among you. Two house rules.",
    },
    gentle: {
      label: "Gentle",
      hint: "For small children: a short game, in a tower that holds, and nobody turns traitor.",
    },
    heroic: {
      label: "Heroic",
      hint: "The standard game on a harsher board, against bigger waves. Expect to lose.",
    },
    printed: {
      label: "Rulebook",
      hint: "No house rule. It is quickly won, and a traitor is rare.",
    },
  },

  option: {
    level: "Level",
    printed: "The rulebook's own wave, on the whole board.",
    house: (wave: number, cost: number) =>
      `House rules: a harsher board, ${wave} more spirits in each wave, and ${cost} points a chest.`,
    heroes: "Heroes",
    all: "All six",
    allHint: "The six heroes are shared among the players.",
    one: "One each",
    oneHint: "The first player makes an absent hero's choices. Very hard with a small party.",
    siege: "The siege (house rule)",
    siegeHint: (cost: number) =>
      `Damage also cracks the tower and brings white pillars down. A chest costs ${cost} points.`,
    traitor: "Traitor",
    treachery: { never: "Never", rare: "Rare", likely: "Likely" },
    treacheryHint: {
      never: "House rule: Possession takes nobody.",
      rare: "As in the rulebook: only when Possession is woken, and 1 plaque in 12 is blue.",
      likely: "House rule: round 2 opens under Possession, and 1 plaque in 10 is blue.",
    },
    corrected: "Closest to the rulebook",
    correctedHint:
      "Anyone may rest, the Archer may go on holding, there are several chests, and only the Healer revives or cures.",
  },
};
