export default {
  home: {
    title: "Family board games",
    motto: "Pull up a chair.",
    pitch: "Board games for the whole family, from a link. No account, on any phone or computer.",
    players: (min: number, max: number) =>
      min === max ? `${min} players` : `${min}–${max} players`,
    age: (age: number) => `Age ${age}+`,
    newTable: "New table",
    bots: "Play bots",
    learn: "Learn in 5 minutes",
    rules: "Rules",
    daily: "Daily challenge",
    lobby: "Find other players",
    room: "Open a room",
    join: "Enter a code",
    tv: "Play round a television",
    replay: "Replay a saved game",
    // Only with raid.
    embed: "Add the raid helper to your site",
    notice: "An unofficial fan project, with no tie to the owners of these games and their worlds.",
    icons:
      "Icons from game-icons.net (CC BY 3.0). Pictures built on Microsoft's Fluent Emoji (MIT).",
  },
};
