import { count } from "#client/ui/phrasing.ts";
import { MOST_CHILDREN } from "#shared/games/raid/league/roster.ts";
import { LIMITS } from "#shared/protocol/limits.ts";

const children = (number: number): string => count(number, "child", "children");

export default {
  page: {
    title: "League night",
    lead: "List the children once. Each week they are dealt into fair raids, and go home with a certificate.",
    tonight: (number: number, where: string) => `${children(number)}, ${where}`,
    device: "on this device",
    room: "on their phones",
    start: (raids: number): string => (raids > 1 ? `Start ${raids} raids` : "Start the raid"),
    weak: (names: string) => `A stronger card is needed for ${names}: see below.`,
    starting: "The raids are being set up.",
    nobody: "Tick who is here tonight.",
    tooMany: (most: number) =>
      `A room takes ${most} children. Play on this device, or start in two goes.`,
    allRaids: "All the raids",
    unsaved:
      "This browser cannot keep the league: keep the page open, and save the league to a file.",
    missing: "This night is not here",
    missingText: "It was deleted, or it is kept in another browser.",
  },

  roster: {
    title: "The children",
    here: (here: number, all: number) => `Here tonight: ${here} of ${all}`,
    all: "Tick all",
    none: "Untick all",
    edit: (name: string) => `Edit ${name}`,
    add: "Add a child",
    import: "Paste or open a list",
    save: "Save to a file",
    lookUp: (cards: number) => `Look up ${count(cards, "card")}`,
    looking: "Looking the cards up…",
    found: (found: number, left: number) =>
      `${count(found, "card")} found.${left > 0 ? ` For the other ${left}, add the set code and number, as in “Drednaw SSH 61”, or pick the card with the pencil.` : ""}`,
    kept: "The list and the results are kept in this browser, and on any device that you link. Save them to a file to move them, or to be safe.",
  },

  importer: {
    paste: "Paste from a spreadsheet, or type",
    example: "Maya, Drednaw SSH 61, Thievul SSH 126\nTom, 120\nZoe",
    how: "One child to a line: a name, then, if you have them, two cards or the strongest attack. A file may be a CSV, an Excel workbook or a saved league.",
    add: "Add to the list",
    open: "Open a file",
    empty: "Paste or type some names first.",
    nobody: "No child was found in this.",
    tooLarge: "This is too large for a list of children. Copy only the columns that are needed.",
    unreadable: (file: string) =>
      `${file} cannot be read. Save it as CSV or .xlsx, or copy its cells and paste them here.`,
    notALeague: (problem: string) =>
      `This is not a saved league, so nothing has changed. (${problem})`,
    opened: (number: number, nights: number) =>
      `Opened: ${children(number)} and ${count(nights, "night")}.`,
    added: (added: number, updated: number) =>
      `${children(added)} added${updated > 0 ? `, ${updated} brought up to date` : ""}.`,
    renamed: (names: string) => `A name that came twice has a number: ${names}.`,
    unused: (cells: string) => `Not used: ${cells}.`,
    toMend: (lines: number) => `${count(lines, "line")} to mend in the box below, then add again:`,
    line: (line: number, start: string, fault: string) => `Line ${line} (${start}): ${fault}`,
    faults: {
      no_name: (_cell: string): string => "There is no name.",
      long_name: (_cell: string) => `The name has over ${LIMITS.nameLength} letters.`,
      long_card: (cell: string) => `“${cell}…” is too long for a card.`,
      many_cards: (cell: string) =>
        `“${cell}” would be a third card. Put one child on each line, with two cards at most.`,
      bad_attack: (cell: string) =>
        `“${cell}” is not an attack’s damage, which goes in tens, such as 120.`,
      bad_here: (cell: string) =>
        `“${cell}” does not say whether the child is here. Write yes or no.`,
      quote: (_cell: string): string => "A quotation mark is out of place.",
      full: (_cell: string) => `The list holds ${MOST_CHILDREN} children at most.`,
    },
  },

  editor: {
    newChild: "A new child",
    name: "Name",
    card: (number: number) => `Card ${number}`,
    find: "Find the card",
    change: "Change",
    drop: (card: string) => `Change ${card}`,
    attack: "Strongest attack",
    attackHint: "The highest number on either card. Light mode needs nothing more.",
    back: "Back",
    save: "Save",
    remove: "Remove",
    sure: (name: string) => `Remove ${name} from the list?`,
    resultsStay: "Their results stay in past nights, until those are deleted.",
    noName: "Give the child a name.",
    taken: (name: string) => `There is already a ${name}. Add an initial.`,
  },

  deal: {
    title: "Tonight’s raids",
    raid: (number: number) => `Raid ${number}`,
    again: "Deal again",
    nobody: "Nobody is ticked yet.",
    howToSwap: "Each figure is a child’s strongest attack. Tap two children to swap them.",
    swapWith: (name: string) => `Now tap the child to swap with ${name}.`,
    spare: "Spare pair",
    total: "Total",
    weak: (name: string, needs: number, least: number) =>
      `${name} needs a stronger card: an attack of ${needs} would bring the team to ${least}.`,
    outmatched: (names: string) =>
      `Far weaker than the rest of the team: ${names}. A stronger card would be more fun.`,
    spareCard: (card: string) =>
      `A raid has four pairs. The team plays a spare together, with two ${card} cards.`,
    spareCards: (power: number) =>
      `A raid has four pairs. For a spare, lend the team two Pokémon that hit for about ${power}.`,
    guessed: (names: string) => `No attack is known for ${names}, so the level is a guess.`,
    lent: (name: string, card: string) => `${name} borrows ${card}, for want of two known cards.`,
  },

  plan: {
    title: "How to play",
    where: "Where",
    device: {
      label: "On this device",
      hint: "It needs no network. Any raid can still be shared to phones.",
    },
    room: {
      label: "On phones, in a room",
      hint: "Children scan one code and tap their name. You play for those with no phone. Tonight’s names and cards go to the server.",
    },
    deal: "Teams",
    even: {
      label: "Even totals",
      hint: "Strong and weak cards are spread, so that the raids are alike.",
    },
    alike: {
      label: "Like with like",
      hint: "Children with cards of like strength play together, at their own level.",
    },
    league: "League’s name, for the certificates",
  },

  overview: {
    next: "Next night",
    present: "Television view",
    leave: "Leave the television view",
    onPhones: "On phones",
    play: (raid: number) => `Play raid ${raid}`,
    see: (raid: number) => `See raid ${raid}`,
    forget: "Delete this night",
    forgetText: "Its raids and results are deleted for good. The list of children stays.",
    forgetInRoom:
      "Its results are deleted from this device for good. Its room stays until you erase it, from the room’s options.",
  },

  latecomer: {
    add: "Add a latecomer",
    text: "They take a spare pair of this raid, and its damage goes in their results and on their certificate. On the board it is still called a spare.",
    name: "Name",
    give: "Give them the pair",
    noName: "Type the child’s name.",
    playing: "A child of this name is already playing tonight.",
    noSpare: "This raid has no spare pair left.",
  },

  room: {
    organiser: "Organiser",
    scan: "Scan, then tap your name",
    expected: (names: string) => `Not on a phone yet, so you play for them: ${names}.`,
    allIn: "Everyone has come in.",
    link: "Link to the room",
    television: "Open its television",
    open: "Open the room",
    connecting: "Reaching the room…",
    gone: "The room cannot be opened. The night keeps the last figures that were seen.",
    knocks: (alias: string) => `${alias} is at the door. Do you know who it is?`,
    screenKnocks: (alias: string) => `${alias} is a television that asks to show the room.`,
    admit: "Let in",
    refuse: "Turn away",
    phones: "Phones",
    noPhone: "no phone yet",
    onPhone: "on their phone",
    away: "phone not connected",
    playingFor: (names: string) => `With no phone connected, you play here for ${names}.`,
    free: "Free the name",
    freeFor: (name: string) => `Free the name of ${name}`,
    phonesHint:
      "For a dead phone, or a wrong tap: free the name. The child then scans this on any phone, and taps it.",
  },

  results: {
    title: "Results by child",
    headings: ["Name", "Raid", "Result", "Damage"],
    verdicts: { won: "Won", lost: "Lost", unfinished: "Unfinished" },
    certificates: "Certificates",
    csv: "Save as CSV",
    file: "league-results",
    columns: [
      "Date",
      "Name",
      "Raid",
      "Boss",
      "Level",
      "Result",
      "Damage",
      "Team’s damage",
      "Rounds",
      "Card 1",
      "Card 2",
      "Strongest attack",
    ],
  },

  past: {
    title: "Past nights",
    all: "All results as CSV",
    summary: (number: number, won: number, raids: number) =>
      `${children(number)} · ${won} of ${count(raids, "raid")} won`,
    unfinished: "unfinished",
  },

  certificate: {
    whose: "Whose certificate",
    everyone: "Everyone",
    print: (pages: number) => `Print ${count(pages, "page")}`,
    awarded: "This certificate is awarded to",
    won: {
      title: "Raid Champion",
      text: (boss: string, team: string) =>
        `who defeated the mighty ${boss}${team && `, side by side with ${team}`}.`,
    },
    fought: {
      title: "Brave Challenger",
      text: (boss: string, team: string) =>
        `who stood up to the mighty ${boss}${team && `, side by side with ${team}`}.`,
    },
    level: "Boss level",
    damage: "Damage dealt",
    rounds: (rounds: number): string => (rounds === 1 ? "Round fought" : "Rounds fought"),
    signature: "The organiser",
  },
};
