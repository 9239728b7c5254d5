export default {
  print: {
    title: "Print kit",
    intro:
      "Nine sheets, which fit both A4 and Letter. Print at 100% (actual size), one-sided, on card stock if you can. You will also need a coin.",
    print: "Print",
    preview: "The sheets",
    limit: (cards: number) => `Most cards a turn: ${cards}`,
    ours: "Practice Boss",
    bossPlace: "The Boss’s card",
    bossDeck: "The Boss’s deck",
    discards: "Discards",
    cheerDeck: "Cheers",
    slot: (number: number) => `Card ${number} of the turn`,
    slotLevels: (levels: string) => `Level ${levels}`,
    markers: "KO markers",
    lastMarker: "The fourth loses the raid.",
    steps: [
      "Knocked out? Draw a cheer, and do nothing else.",
      "You may retreat: swap your two Pokémon.",
      "Attack, and put the damage on the Boss.",
    ],
  },
};
