import type { ArticleText } from "../../about/article.tsx";

export default {
  article: {
    heading: "Who to write to",
    contact:
      "For a question, or to have a table erased (send its link), write to whoever runs this site:",
    none: "Whoever runs this site has given no contact. A player can still report a table from its menu.",
    unknown: "The contact is shown here when the site can be reached.",
  },

  parentsPage: {
    title: "For parents",
    lead: "Tablée is free, with nothing to buy, no advertising and no account. A child can play in four ways.",
    parts: [
      {
        heading: "On one device",
        points: [
          "Against bots, or passing the device round. Nobody else takes part, and the game stays on the device.",
        ],
      },
      {
        heading: "At a private table, by its link",
        points: [
          "Players choose their names and can write to one another freely. Nobody checks what they write.",
          "Anyone who has the link can take a free seat, watch and read. Share it only with people you know, and have the host lock the table once everyone is there.",
          "A link that comes from a stranger may lead to such a table. Tell your child to ask you before opening one. A first name or a nickname is enough.",
        ],
      },
      {
        heading: "In a room, for an evening of games",
        points: [
          "A room is like a private table that lasts: anyone with its link can come in, choose a name and write freely.",
          "Someone who has only its six-character code sees nothing, and can write nothing, until a member lets them in. Tell your child to let in only someone who has told them the animal's name on their screen.",
          "The host can remove a member, lock the room, change its link, and pin a link to a video call, which takes place on another site.",
        ],
      },
      {
        heading: "At a public table, from the lobby",
        points: [
          "The other players are strangers, of any age. Nobody's age or identity is checked.",
          "Nothing typed passes between them. Each gets an animal's name and picture, drawn by the table, and can send only a few set phrases with their pictures, such as “Well played”.",
          "There are no private messages, friend lists, photos or voice, and no profile by which to find someone again.",
          "Each decision has a clock, unless the table was made without one. When someone leaves, a bot plays on for them.",
        ],
      },
      {
        heading: "If something goes wrong",
        points: [
          "One can always leave: closing the page is enough.",
          "The link on “My page” opens all of a player's seats. Tell your child never to give it away, nor to accept someone else's. “Stop all linking” ends it.",
          "In the table's menu, a player can mute another, and report the table by picking a reason. Whoever runs the site can then replay the game and close the table. Nobody watches the games as they are played.",
          "The table's host can remove a player before the start, lock the table at any time, and erase it once the game is over.",
        ],
      },
    ],
  } satisfies ArticleText,

  privacyPage: {
    title: "Privacy",
    lead: "There is no account, no cookie, no advertising and no tracker. The site keeps what a game needs, then deletes it.",
    parts: [
      {
        heading: "On your device",
        points: [
          "Your browser keeps your name, your picture, your settings, whom you have muted, your decks, rosters and progress, your results and badges, the names of those you played with (never a stranger's), your last few half-given answers, and a secret key for each of your tables.",
          "A game played on this device alone, against bots or passing it round, stays on it. The server is told nothing of it. If you link devices, its result goes into your encrypted copy.",
          // Only with raid.
          "A league's list of children, with their cards and results, is kept in the organiser's browser, in the files that they save and, if they link devices, in their encrypted copy. The server can read names and cards only for a raid that is shared to phones or played in a room. Looking a card up sends what was written of that card, and no child's name.",
          "“Read aloud” uses only the voices that are on your device, so what it reads goes nowhere.",
          "Clearing this site's data in your browser erases all of that, as does “Erase everything” on “My page”. Safari does so by itself after seven days without a visit. You then lose your seats, unless you have kept a link or a file from that page.",
        ],
      },
      {
        heading: "If you link devices",
        points: [
          "Nothing is sent until you press “Link another device”. The server then keeps one copy of your keys, name, picture, settings, decks, rosters, progress, badges and results, with the names in them.",
          "Your browser encrypts it first, with a secret that is in your link and never reaches the server. Whoever runs the site sees only its size, and when it is used.",
          "Anyone who has your link, or a file that you saved, can read all of that and play in your seats.",
        ],
      },
      {
        heading: "At an online table",
        points: [
          "The server keeps the name that you sat down with, your picture, your moves, the messages, any cards or Boss that you brought, and a fingerprint of your key. In The Spell Master, moves include wand strokes and typed formulas.",
          "Anyone with the table's link can watch, read its messages and replay it, unless its host locks it.",
          "At a public table, others see only an animal's name drawn for you. What you typed is shown to nobody else.",
          "While a public table waits for players, the lobby shows those drawn names, and whether someone is there.",
        ],
      },
      {
        heading: "In a room",
        points: [
          "The server keeps each member's name and picture, a fingerprint of their key, the last hundred messages, and who won each game, with its replay.",
          // Only with raid.
          "For a league night in a room, it keeps the name of each child who is playing, as the organiser wrote it, whether or not they have a phone. Anyone with the room's link can read those names.",
          "The name that you type when you knock is kept until someone answers, and is shown only if they let you in.",
        ],
      },
      {
        heading: "If you turn notifications on",
        points: [
          "Each of your tables and rooms keeps the address at which your browser takes notifications, and your language. No other player sees it. It goes with the table or the room, or at the first notification after you turn them off.",
          "A notification passes, encrypted, through your browser's maker, who sees when one is sent. It names the game and the table, and holds no name and no message.",
        ],
      },
      {
        heading: "Your internet address",
        points: [
          "It is used to slow down those who send too much. The site does not write it down.",
          "A fingerprint of it stays with your connection while you have a table open. A public table keeps a far shorter one of its maker's, which thousands of addresses share, so that nobody can fill the lobby.",
          "The company that hosts the site sees your address, as with any site.",
          // Only with raid.
          "TCGdex sees it too, when a picture of a real Pokémon card is shown.",
        ],
      },
      {
        heading: "What whoever runs the site sees",
        points: [
          "How many tables are made and finished each day, and errors. These counts say nothing about any player.",
          "Reports: the table, the reason and the time, but not who sent them.",
          "With a table's link or a report, they can replay its game, with every hand and the names shown at the table, and erase it. They also run the server on which tables are kept.",
        ],
      },
    ],
    howLong: "For how long",
    kept: (unstarted: string, idle: string) =>
      `A table is deleted ${idle} after the last thing that happened at it, or ${unstarted} after if it never started.`,
    keptUnknown: "A table is deleted some days after the last thing that happened at it.",
    room: (time: string) =>
      `A room, with the games that it lists, is deleted ${time} after it was last used. Its first member can erase it at any time.`,
    link: (time: string) =>
      `The copy for linked devices is deleted ${time} after the day it was last used. You can erase it at any time from “My page”.`,
    erased: "Once a game is over, the table's host can erase it at once, from its menu.",
    desk: (days: string) => `Counts and reports are dropped after ${days}.`,
  },
};
