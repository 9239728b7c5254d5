export default {
  card: {
    enlarge: (card: string) => `Enlarge: ${card}`,
    unspoken: "This is not read aloud, since another player could hear.",
  },

  askFirst: { title: "Are you sure?", back: "No, go back" },

  names: { free: "Free seat", player: (number: number) => `Player ${number}` },

  levelNames: { random: "Easy", normal: "Normal", strong: "Strong" },

  rules: "Rules",
};
