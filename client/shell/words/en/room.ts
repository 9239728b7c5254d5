import { count, listOf } from "#client/ui/phrasing.ts";

export default {
  atTable: {
    eager: (names: string[]) => `${listOf(names)} would like to play again.`,
    hostGone: "The host is not connected.",
    takeOver: "Become the host",
    nowHost: "You are the host. Give a seat away under Seats, in the menu.",
    voted: "You have voted to play again.",
    television: "The television",
    near: {
      label: "I can see it",
      hint: "It plays the sound, and this device stays quiet.",
    },
    hand: {
      label: "My hand first",
      hint: "Your cards and buttons come first, and the board below them.",
    },
    far: {
      label: "I am elsewhere",
      hint: "This device plays its own sounds.",
    },
  },

  doorstep: {
    whyAlias:
      "Anyone could guess a code, so they see your own name only once they have let you in.",
    giveUp: "Stop waiting",
    title: "Come into the room",
    lead: "One link for the whole evening: everyone follows from game to game, and the room keeps the score.",
    whoAreYou: "Tap your name",
    taken: "Someone has come in under this name. If it is yours, tell the host.",
    someoneElse: "Not on the list?",
    enter: "Come in",
    byCode: "Enter a code",
    knocking: "You are at the door",
    tellThem: "Someone in the room must let you in. Tell them that you are:",
    shut: {
      lost: {
        title: "The room cannot be reached",
        text: "This page keeps trying. Games on this device need no network.",
      },
      gone: {
        title: "This room does not exist",
        text: "The link may be incomplete, or the room was erased or has expired.",
      },
      crowded: {
        title: "This room is open in too many places",
        text: "Close another tab, then reload this one.",
      },
      removed: {
        title: "You cannot enter this room",
        text: "You were not let in, or its host has removed you.",
      },
      locked: {
        title: "This room is locked",
        text: "Ask its host to unlock it, then reload this page.",
      },
      uninvited: {
        title: "This link does not open the room",
        text: "Its link may have changed. Ask someone inside for the link or the code.",
      },
    },
  },

  evenings: {
    title: "Games played",
    won: (names: string[]) => `Won by ${listOf(names)}`,
    botWon: "Won by a bot",
    nobody: "Nobody won",
    replay: "Replay",
  },

  games: {
    busy: "Everyone is at a table. Finish that game, or stop it under Seats.",
    voted: (name: string, game: string) => `${name} votes for ${game}.`,
    awaited: (names: string[]) => `Waiting for ${listOf(names)}.`,
    pick: "Pick a game",
    vote: "Vote for a game",
    voteText: "It starts when everyone has voted, or when the host picks one.",
    all: "Everyone plays",
    withBots: "With a bot",
    some: (most: number) => `${most} to a table`,
    votes: "Votes:",
    setUp: "Set it up",
    hostOnly: "Only the host starts a game. Ask them to make you the host.",
  },

  hostSheet: {
    erased: "The room has been erased.",
    title: "The room's options",
    lock: "Lock the room",
    lockText: "Nobody else can come in, by link or by code.",
    relink: "Change the link",
    relinkText:
      "The old link and code stop working. Members stay. A screen that came by the link must be given the new one.",
    relinked: "The room has a new link and a new code.",
    call: "Link to a video call",
    pin: "Pin this link",
    unpin: "Take the link down",
    kept: (time: string) => `The room is kept for ${time} after it was last used.`,
    erase: "Erase the room",
    eraseText: "Its members, chat, scores, games and replays are deleted for everyone, for good.",
  },

  invite: {
    byCode: (place: string) => `Scan this, or enter the code at ${place}`,
    lapsed: "The code has lapsed. The link and the QR code still work.",
    renew: "New code",
    link: "Link to this room",
    locked: "The room is locked, so nobody can come in.",
  },

  join: {
    title: "Enter a room's code",
    code: "Code",
    malformed:
      "A code has six letters and digits, and never a B, G, I, L, O, Q, S, V, Z, 0, 1, 2, 5 or 8. Look at it again.",
    knock: "Knock",
    busy: "Knocking…",
  },

  knocks: {
    screenAsks: "is a television that asks to show this room. Is it yours?",
    asks: (more: number) =>
      `is at the door${more > 0 ? `, with ${more} more` : ""}. Do you know who it is?`,
    admit: "Let in",
    refuse: "Turn away",
  },

  lounge: {
    title: "Our room",
    reconnecting: "Connection lost. Reconnecting…",
    invite: "Invite",
    people: "People",
    screen: "Television",
    host: "Options",
    call: (place: string) => `Video call on ${place}`,
    running: "Being played",
    resume: "Back to my game",
    watch: "Watch",
    chat: "Chat",
    message: "Message to the room",
    readers: "This room's members can read this, and so can whoever joins it.",
    screenText: (place: string) =>
      `A television shows each game, and no secret. On it, open ${place} and enter this code:`,
    screenLink: "Link for the television",
    screenHint: "Or open this link on a computer that is plugged into it.",
  },

  members: {
    score: "Members and this evening's score",
    you: "you",
    host: "host",
    away: "away",
    wins: "Wins",
  },

  people: {
    title: "People",
    host: "host",
    shares: (name: string) => `shares a device with ${name}`,
    makeHost: "Make host",
    bring: "Add a player on this device",
    bringText: "For a small child, or anyone with no phone. You pass this device between you.",
    theirName: "Their name",
    theirPicture: "Their picture",
    add: "Add",
    rename: "Change my name or picture",
    save: "Save",
    leave: "Leave the room",
    leaveText: "A bot plays on in any game that is running. The room's link lets you come back.",
    remove: (name: string) => `Remove ${name}`,
    removeText:
      "A bot takes their seat, and their device cannot come back. Change the link too, to keep out another device.",
  },

  playSheet: {
    who: "Who plays",
    tooMany: "More players than seats",
    oneTable: "Take turns",
    oneTableText: "Those who have waited longest play, and the others watch.",
    tables: (tables: number) => `${tables} tables at once`,
    bots: (bots: number) => count(bots, "bot"),
    play: "Play",
    vote: "Vote for it",
    busy: "The table is being set.",
    nobody: "Choose at least one player who is at no table.",
    unreachable: "That game could not be fetched. Try again when you are online.",
  },

  seats: {
    title: "Seats",
    away: "not connected",
    botPlays: "a bot is playing",
    toBot: "Give to a bot",
    to: (name: string) => `Give to ${name}`,
    stop: "Stop this game",
    stopText: "It ends for everyone, counts for nothing, and leaves no replay.",
  },

  unmade: "The room could not be opened",

  television: {
    otherRoom: "Show an existing room",
    title: "Television",
    trying: "The room could not be made yet. Trying again…",
    reconnecting: "Connection lost. Reconnecting…",
    scan: "Scan with your phone",
    firstIsHost:
      "The first to come in is the host, and picks the games. No account, and nothing to install.",
    orCode: "or enter this code at",
    here: "In the room",
    score: "This evening's score",
    choose: "Choose the next game on your phones.",
    sound: "Press any button to hear the sound here.",
    locked: "The room is locked.",
    newRoom: "New room",
    tapName: "Scan, then tap your name",
    setting: "Setting the table…",
  },
};
