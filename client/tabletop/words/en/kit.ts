export default {
  card: { enlarge: (card: string) => `Enlarge: ${card}` },

  names: { free: "Free seat", player: (number: number) => `Player ${number}` },

  levelNames: { random: "Easy", normal: "Normal", strong: "Strong" },

  rules: "Rules",
};
