export default {
  myRooms: { title: "My rooms", back: "Go back to this room" },

  myTables: {
    title: "My tables",
    states: {
      waiting: "Waiting for players",
      yourTurn: "Your turn",
      playing: "Someone else's turn",
      finished: "Finished",
    },
    local: "on this device",
    more: "Show all",
    forget: (game: string) => `Forget this table of ${game}`,
    sure: "This game is not over. Forget it, and lose your place in it?",
  },
};
