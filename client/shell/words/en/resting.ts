export default {
  resting: {
    title: "Online play is resting",
    kept: "Nothing is lost: come back to this link later.",
    meanwhile:
      "Meanwhile, every game can be played on this device, against bots or by passing it round.",
    bots: "Play bots",
    games: "Choose a game",
  },
};
