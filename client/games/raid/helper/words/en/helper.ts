import type { Cue } from "../../coach.tsx";

export default {
  coach: {
    act: "Do",
    say: "Say",
    player: (number: number) => `Player ${number}`,
    pick: (player: string): Cue => [
      "Ask for two cards, then enter them with “Choose two cards”.",
      `${player}, pick two Pokémon: one to fight, and one for your Bench.`,
    ],
    warning: (player: string): Cue => [
      "Offer a stronger card. Let the player keep a favourite if they insist.",
      `${player}, this Boss is tough. Do you have a stronger Pokémon?`,
    ],
    opening: (boss: string, hp: number) =>
      `Here comes ${boss}, with ${hp} HP! Beat it before four of your Pokémon are knocked out.`,
    attack: (player: string, name: string, attacks: string): Cue => [
      "Tap what the player chooses. A retreat comes before the attack.",
      `${player}, does ${name} retreat, or use ${attacks}?`,
    ],
    cheer: (player: string, name: string): Cue => [
      "Put a KO marker on that card. Draw the cheer and read it out.",
      `${player}, ${name} cannot fight this turn, but it cheers the team on!`,
    ],
    double: (player: string): Cue => [
      "Tap the lit Pokémon that the player names.",
      `${player}, who does double damage this turn?`,
    ],
    healOne: (player: string): Cue => [
      "Tap the lit Pokémon that the player names, and take its counters off.",
      `${player}, which Pokémon do you heal?`,
    ],
    boss: (boss: string, damage: number, hp: number): Cue => [
      "Take off the KO markers of those who cheered. Draw a card, and place the damage it shows.",
      `You have done ${damage} damage out of ${hp}. Now ${boss} strikes back!`,
    ],
    again: (boss: string): Cue => [
      "Place that damage, then draw again, as the card says.",
      `${boss} has not finished!`,
    ],
  },

  bossCode: {
    tooLong: "The code is too long",
    unknown: (ids: string) => `Expected ${ids} or a whole code from the editor`,
  },

  linkedBoss: (problem: string) =>
    `The link’s Boss could not be read, so Drednaw stands in. (${problem})`,

  sharing: {
    share: "Share",
    title: "Share with phones",
    text: "The raid moves online as it stands. Each player scans a code and plays on a phone, and this screen follows along.",
    phones: "How many phones?",
    boss: "I draw the Boss’s cards here",
    bossHint: "Otherwise the players take turns to draw them.",
    create: "Show the QR code",
    creating: "The table is being made.",
    halfPicked:
      "Finish picking the teams first, or undo the picks so that players pick on their phones.",
    over: "This raid is over.",
    scan: "Scan to join the raid",
    scanNamed: "Scan, then tap your name",
    link: "Link to the table",
    joined: (count: number, seats: number) =>
      `${count} of ${seats} joined. The raid goes on when all have.`,
    next: "scans next",
    bot: "Bot",
    here: "Play the free seats here",
    bots: "Give the free seats to bots",
  },

  phones: {
    title: "Phones",
    away: (names: string, count: number) => `${names} ${count > 1 ? "are" : "is"} away.`,
    playFor: (names: string) => `Play for ${names}`,
    more: "Other choices",
    states: { connected: "connected", away: "away", here: "played here", bot: "played by a bot" },
    play: "Play this seat",
    stop: "Stop playing it",
    give: "Give the seat away",
    giving: (name: string) =>
      `Another phone takes ${name}’s seat for good. A bot only keeps it until ${name} is back.`,
    cardless: "In light mode a bot holds no cards, so it passes its turns to the people.",
    who: "Who plays it now?",
    toPhone: "To another phone",
    toBot: "To a bot",
    scan: (name: string) => `This code is for ${name} alone: scan it to take the seat.`,
    seatLink: "Link to the seat",
    done: "Done",
    takeBack: "Play on this device instead",
    takingBack: (standing: string) =>
      `Takes the fight back as it stands (${standing}), and closes the table on the phones.`,
    playedOn: (standing: string) => `The phones have played on without this device: ${standing}.`,
    keepOurs: "Keep this fight, and close theirs",
    keepTheirs: "Go on with theirs instead",
    watch: "Code to watch the raid",
  },

  list: {
    title: "Saved raids",
    picking: "Picking the teams",
    hp: (left: number, hp: number) => `${left} / ${hp} HP`,
    won: (round: number) => `Won in round ${round}`,
    lost: (round: number) => `Lost in round ${round}`,
    shared: "on phones",
    all: (count: number) => `Show all ${count}`,
    remove: (title: string) => `Remove ${title}`,
    sure: "Remove this raid?",
    forGood: "It cannot be brought back.",
    kept: "It is part of a league night, and cannot be brought back.",
    yes: "Remove",
    no: "Keep it",
  },

  helper: {
    title: "Raid helper",
    intro: "Play with your own Pokémon cards, round a table or on a video call.",
    start: "Start the raid",
    carryOn: "Carry on with the last raid",
    mode: "Mode",
    light: "Light",
    lightHint: "You do the sums on your cards. The helper keeps the Boss’s HP and draws its cards.",
    full: "Full",
    fullHint:
      "The helper knows the eight Pokémon, does every sum, and tells you what to do and say.",
    findLevel: "Which level? Type each pair’s highest damage",
    total: (total: number, level: number) => `Total ${total}: level ${level}.`,
    weak: (least: number) => `Under ${least} the raid is hard to win: suggest a stronger Pokémon.`,
    league: "League night",
    editor: "Make your own Boss",
    print: "Print kit",
    host: "Host",
    newRaid: "New raid",
    presenter: "Presenter view",
    leavePresenter: "Leave the presenter view",
    recap: "What has just happened",
    undone: "The last step is taken back.",
    unsaved: "This browser cannot save the raid: it is lost if the page is reloaded or closed.",
    overtaken: "This raid had moved on in another tab. Here it is as it stands: play again.",
    missing: "This raid’s save is not here",
    elsewhere: "It was removed, or it is saved in another browser.",
    recover: "Go on from this position",
    connecting: "Reaching the table…",
    gone: "The shared table cannot be opened.",
    lastSeen: (standing: string) => `Last seen: ${standing}.`,
    phones: "Phones",
    nameThePairs: "Name the pairs (optional)",
    player: (number: number) => `Player ${number}`,
    backHere: "Play on this device instead",
  },
};
