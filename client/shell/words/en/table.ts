export default {
  localPlayers: {
    seat: (number: number) => `Seat ${number}`,
    person: "A person",
    bot: "A bot plays this seat.",
    name: (number: number) => `Name in seat ${number}`,
  },

  localTable: {
    missing: "This game is not on this device",
    missingText: "It was played in another browser, or has been forgotten.",
    moved: "This game has gone on in another tab",
    movedText: "Reload to carry on from there.",
    unsaved: "This browser is not saving the game: it will be lost if the page is closed.",
  },

  newTable: {
    where: "Who plays",
    link: {
      label: "Friends, by link",
      hint: "Only those who get the link can join. Bots can take any seat.",
    },
    device: {
      label: "On this device",
      hint: "Against bots, or passing the device round. It needs no network.",
    },
    lobby: {
      label: "Anyone",
      hint: "The table is listed in the lobby. Chat is limited to set phrases.",
    },
    create: "Create the table",
    start: "Start the game",
    busy: "The table is being made.",
  },

  replace: "This device already has a place at this table. Give it up for the one in this link?",

  rules: { rules: "The rules", play: "Play" },

  crowded: {
    title: "This table is open in too many places",
    text: "Close another tab, or come back in a moment. There is always room for a player.",
    join: "Take a free seat",
  },

  expiry: {
    unstarted: (time: string) => `If nothing happens here for ${time}, this table is cleared away.`,
    idle: (time: string) => `This table is kept for ${time}. Save its record to keep the game.`,
  },

  inRoom: "This table is now in a room, which keeps the score from game to game.",

  makeRoom: "Keep playing together in a room",

  summary: {
    own: "Own mix of options",
    seats: (seats: number) => (seats === 1 ? "1 seat" : `${seats} seats`),
    clock: (time: string) => `${time} for each decision`,
    noClock: "no time limit",
    changed: (line: string) => `The host has changed the options: ${line}`,
  },

  gameOptions: { presets: "How to play", more: "More options", own: "Your own mix of options." },

  nameField: {
    name: "Your name",
    picture: "Your picture",
    drawn:
      "Among strangers nobody sees your name. The table gives you an animal's, with its picture.",
  },

  tableFields: {
    seats: "Seats",
    clock: "Time for each decision",
    none: "No limit",
    hint: "When it runs out, a bot decides.",
  },

  tablePage: {
    noGame: "This game is no longer played here",
    noGameText:
      "This site has stopped offering it. Your game was not erased, but it can be opened only if the site offers it again.",
    gone: "This table does not exist",
    goneText:
      "Its host may have closed it, the link may be incomplete, or the table has expired: tables are cleared away after a long time with no move.",
    removed: "The host has removed you from this table",
    locked: "The host has locked this table",
    barredText: "You cannot join or watch it. There are other tables, and bots are always ready.",
    unreachable: "The table cannot be reached",
    unreachableText: "This page keeps trying. Games on this device need no network.",
    reconnecting: "Connection lost. Reconnecting…",
  },

  waiting: {
    seats: "At the table",
    you: "you",
    host: "host",
    bot: "bot",
    join: "Join the table",
    full: "Every seat is taken. Stay here to watch the game.",
    addBot: "Add a bot",
    botLevel: "New bots",
    remove: (name: string) => `Remove ${name}`,
    leave: "Leave",
    awaited: (name: string) => `Waiting for ${name}`,
    room: "Back to the room",
    redraw: "Draw another name",
    start: "Start the game",
    fillAndStart: "Fill with bots and start",
    waitForHost: "The host will start the game.",
    invite: "Invite someone",
    inviteText: "Send them this link, or let them scan the code.",
    link: "Link to this table",
    options: "Options",
    apply: "Apply",
    learn: "Learn in 5 minutes",
  },
};
