export default {
  cards: {
    timings: { turn: "Your turn", reaction: "Reaction", either: "Turn or reaction" },
    multicolour: "Multicolour",
    monocolour: "Monocolour",
    strategy: "Strategy",
    cost: (cost: number) => `cost ${cost}`,
    figures: (attack: number, hp: number) => `${attack} ATK, ${hp} HP`,
    line: (trigger: string, text: string) => `${trigger}: ${text}`,
  },
  names: {
    lanes: ["left", "middle", "right"],
    nearBase: (lane: string) => `near ${lane} base`,
    farBase: (lane: string) => `far ${lane} base`,
    laneSquare: (lane: string, step: number) => `${lane} lane, square ${step}`,
  },
};
