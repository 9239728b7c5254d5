import { listOf } from "#client/ui/phrasing.ts";
import type { Phrase } from "#shared/protocol/phrases.ts";
import type { Notice } from "#shared/protocol/snapshot.ts";

export default {
  afterwards: {
    rematch: "Rematch",
    join: "Join the rematch",
    busy: "The table is being set.",
    offered: "A rematch is being set up.",
    room: "To the room",
    record: "Save the record",
    replay: "Watch the replay",
    home: "Other games",
  },

  banners: {
    standIn: "A bot is playing for you.",
    paused: "The game is paused until someone comes back.",
    back: "Take my seat back",
    asks: (name: string) => `${name} asks to take back a move.`,
    asked: "Waiting for the others to agree…",
    withdraw: "Withdraw",
    lapsed: "The game has moved on, so the request to take back a move has lapsed.",
    allow: "Allow",
    decline: "Decline",
  },

  chat: {
    message: "Message to the table",
    send: "Send",
    react: "Send a picture",
    waiting: "Waiting to be sent…",
    whole: "All the messages",
    none: "Nobody has written anything.",
    silence: "Silence: nobody may talk for now.",
    readers: {
      link: "Anyone with this table's link can read this.",
      locked: "Only those at this table can read this.",
      listed: "Anyone can read this, so there are only set phrases.",
    },
  },

  chart: {
    start: "Start",
    end: "End",
    course: (name: string, first: number, most: number, last: number) =>
      `${name}: ${first} at the start, ${most} at most, ${last} at the end.`,
  },

  recap: {
    climax: "The last moment",
    honours: "Everyone's best",
    tookPart: "Was there to the end",
    chart: "How the game went",
  },

  ending: {
    score: "In figures",
    won: "You win!",
    all: "Victory!",
    nobody: "Game over",
    winners: (names: string[]) => `${listOf(names)} ${names.length > 1 ? "win" : "wins"}`,
    cutShort: {
      abandoned: "Everyone has given up.",
      too_long: "This game went on for longer than a table can hold, so it stops here.",
    } as Record<string, string>,
  },

  frame: { undo: "Take back", result: "Result" },

  handOver: {
    pass: (name: string) => `Pass the device to ${name}`,
    over: (name: string) => `Over to ${name}`,
    look: "Everyone else, look away.",
    ready: (name: string) => `I am ${name}`,
  },

  hint: {
    hint: "Hint",
    show: "Show me",
    play: "Do that",
    alone: "No hint here: this one is all yours.",
  },

  layout: {
    home: "All the games",
    room: "Back to the room",
    board: "Board",
    side: "Players and log",
    opening: "The game begins.",
  },

  logTitle: "Log",

  menu: {
    menu: "Menu",
    watch: "Link for spectators",
    move: "Move my seat to another device",
    moveText: "Open this on your other device. Keep it to yourself: whoever has it plays as you.",
    seatLink: "Private link to my seat",
    leave: "Let a bot play for me",
    resign: "Resign",
    resignText: "You give up this game for good.",
    resigns: (name: string) => `${name} resigns`,
    resignsText: (name: string) => `${name} gives up this game for good.`,
    expiry: "An online table is cleared away after a long time with no move.",
  },

  players: {
    title: "Players",
    you: "you",
    bot: "Bot",
    standIn: "A bot is standing in",
    away: "Not connected",
    acting: "to play",
    watching: "Watching:",
  },

  safety: {
    mute: (name: string) => `Mute ${name}`,
    theHost: "the host",
    lock: "Lock the table",
    lockText: "Nobody else can sit down, watch or read the chat.",
    report: "Report this table",
    reportText:
      "Whoever runs this site will see your reason and the game's moves. The other players are not told.",
    reported: "Thank you. Your report has been sent.",
    unkind: "Someone is being unkind",
    stalling: "Someone is holding up the game",
    cheating: "Someone is cheating",
    broken: "The game is not working",
    other: "Something else is wrong",
    erase: "Erase this table",
    eraseText: "The game, its replay, the names and the chat are deleted for everyone, for good.",
  },

  since: { title: "Since your last turn", done: "OK" },

  story: {
    hello: "Hello!",
    good_luck: "Good luck!",
    well_played: "Well played!",
    oops: "Oops!",
    one_moment: "One moment…",
    your_turn: "Your turn!",
    thanks: "Thanks!",
    good_game: "Good game!",
    smile: "This is fun!",
    wow: "Wow!",
    thinking: "Let me think…",
    hooray: "Hooray!",
  } satisfies Record<Phrase, string>,

  notices: {
    undone: (name) => `${name} takes back the last step.`,
    undoDeclined: (name) => `${name} wants the move to stand.`,
    undoWithdrawn: (name) => `${name} lets the move stand after all.`,
    configured: (name) => `${name} has changed the options.`,
    handedOver: (name) => `${name} takes over a seat.`,
    resigned: (name) => `${name} resigns.`,
    timedOut: (name) => `${name} is out of time, so a bot decides.`,
    left: (name) => `${name} leaves, and a bot keeps the seat.`,
    returned: (name) => `${name} is back.`,
  } satisfies Record<Notice, (name: string) => string>,

  theHost: "The host",

  yourTurn: "Your turn",

  tutorialPage: {
    coach: "Lesson",
    next: "Next",
    read: "Look or listen, then tap Next.",
    notYet: "Not this time: follow the arrow.",
    bots: "Play against bots",
    table: "Play with friends",
  },
};
