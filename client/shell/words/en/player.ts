import { count } from "#client/ui/phrasing.ts";

export default {
  page: {
    title: "My page",
    games: (games: number) => count(games, "game"),
    wins: (wins: number) => count(wins, "win"),
    badgeCount: (badges: number) => count(badges, "badge"),
    edit: "Change my name or picture",
    results: "My games",
    never: "Not played yet",
    last: (day: string) => `Last played ${day}`,
    people: "People I have played with",
    nobody:
      "Whoever you play with at a private table, in a room or on this device will be here. Strangers never are.",
    badges: "Badges",
    toTry: (badges: number) => `Things to try (${badges})`,
    noBadge: "Finish a game to earn your first.",
  },

  devices: {
    title: "My devices",
    pitch:
      "A link carries your seats, rooms, decks, rosters, progress and settings to another device, and keeps them in step. It also brings them back to a browser that has been wiped.",
    consent: (days: string) =>
      `Nothing is sent until you ask. The server then keeps one copy that it cannot read, for ${days} after its last use.`,
    link: "Link another device",
    busy: "One moment…",
    inStep: "Linked, and up to date.",
    scan: "Scan this with your other device, or open the link there.",
    address: "My link",
    save: "Keep the link somewhere safe, such as a message to yourself: it is your way back if this browser is wiped. Give it to nobody else, since it opens all your seats.",
    kept: (days: string) =>
      `The copy is encrypted, and erased ${days} after its last use. Games in progress on one device stay on it.`,
    retry: "Try again",
    unlink: "Unlink this device",
    eraseCopy: "Stop all linking",
    sureUnlink: "This device keeps all that it has, but no longer follows the others.",
    sureEraseCopy:
      "The server's copy is erased and the link stops working. Each device keeps what it has.",
    lapsed:
      "The link has stopped: its copy was erased from another device, or has expired. This device has kept everything.",
  },

  trouble: {
    offline: "The server cannot be reached just now. What you have here is safe.",
    gone: "This link no longer works: it is incomplete, or its copy was erased or has expired.",
    unreadable:
      "The server's copy cannot be read. Reload the page, in case Tablée has been updated.",
    tooLarge:
      "There is more here than a link can carry. Remove old decks or league nights, or save a file instead.",
    noRoom: "This browser cannot store everything: it is full, or its storage is blocked.",
  },

  paste: {
    title: "I have a link",
    label: "Paste your link",
    where: "On a device that is linked, it is on “My page”, under “Link another device”.",
    wrong: "This is not a link from “My page”.",
    open: "Continue",
  },

  arrival: {
    title: "Link this device?",
    whose: (name: string) => `This link is ${name}'s.`,
    nameless: "This link has no name yet.",
    what: "What it holds is added to this device, and what this device holds is added to it. Nothing is removed.",
    warning: "Go on only if the link is your own: whoever has it can then play in your seats.",
    leaving: "This device leaves the link that it has now.",
    accept: "Yes, it is mine",
    done: "This device is linked.",
  },

  data: {
    title: "My data",
    lasting: "This browser has agreed to keep your data until you clear it.",
    fragile: "This browser may erase your data without asking. A link or a file brings it back.",
    save: "Save as a file",
    open: "Open a file",
    fileHint:
      "The file also holds the games on this device, and the keys to your seats: keep it to yourself. Opening one adds to what is here.",
    notOurs: "This is not a file saved from “My page”.",
    newer: "This file comes from a later version of Tablée. Reload the page and try again.",
    unread: (cause: string) => `This file cannot be opened, and nothing was changed. ${cause}`,
    opened: "The file has been added to what was here.",
    erase: "Erase everything",
    sure: "Your name, seats, rooms, games, decks, results and badges are erased from this browser. This cannot be undone.",
    copyToo: "Erase the server's copy too",
    copyTooHint: "The link then stops working. Your other devices keep what they have.",
  },

  cancel: "Cancel",
};
