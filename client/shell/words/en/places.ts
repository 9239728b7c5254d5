import { listOf } from "#client/ui/phrasing.ts";

export default {
  myRooms: { title: "My rooms", back: "Go back to this room" },

  myTables: {
    title: "My tables",
    states: {
      waiting: "Waiting for players",
      yourTurn: "Your turn",
      playing: "Under way",
      finished: "Finished",
    },
    local: "on this device",
    more: "Show all",
    forget: (game: string) => `Forget this table of ${game}`,
    with: (names: string) => `with ${names}`,
    sure: "This game is not over. Forget it on this device? Your seat stays as it is, and can still be played from another device that has it.",
    noGame: "A game no longer played here",
    sureLocal: "This game is not over, and is saved only here. Delete it?",
  },

  standing: {
    waiting: "Waiting for players",
    canStart: "Everyone is here: start the game",
    hostStarts: "Waiting for the host to start",
    yourTurn: "Your turn",
    undoAsked: "Someone asks to take back a move",
    playing: (names: string[]) => (names.length === 1 ? `${names[0]}'s turn` : "The others' turn"),
    standIn: "A bot is playing for you",
    paused: "Paused until someone comes back",
    resigned: "You resigned",
    won: "You won",
    othersWon: (names: string[]) => `${listOf(names)} won`,
    allWon: "Everyone won",
    noWinner: "Over, with no winner",
    left: (time: string) => `${time} left`,
    rematch: "rematch offered",
  },
};
