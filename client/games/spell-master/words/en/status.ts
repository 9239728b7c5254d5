import type { Reason } from "#shared/games/spell-master/shapes.ts";
import { amounts } from "../../narration/names.ts";

const refusals: Record<Reason, string> = {
  wrong_moment: "That cannot be done now.",
  character_taken: "Someone has already taken that character.",
  not_linked: "Follow the dotted lines.",
  too_far: "A turn has seven steps at most.",
  already_visited: "You have already been on that square this turn.",
  must_stop: "You must stop for the house or the duel on the way.",
  no_exam_here: "Stop on a book or a wand to sit an exam.",
  not_your_spell: "That spell is not yours.",
  tier_closed: "That tier is not examined in that round.",
  too_few_years: "You need more revision years for that spell.",
  must_write: "This answer must be typed and traced.",
  no_second_try: "Only an adult who fails gets a second try.",
  no_appeal: "Only a written answer that the jury refused can be appealed.",
  not_a_duellist: "Vote for one of the two duellists.",
  cannot_pass: "Too much of that answer is blank for it to pass.",
  no_medal_here: "Honours are sat only under a medal.",
};

export default {
  hallName: "The examination hall",

  squareKinds: {
    house: "House",
    magic: "Magic square",
    book: "Book",
    wand: "Wand",
    plain: "Flagstone",
  },

  position: {
    centre: "centre",
    exam: "enough for an exam",
    honours: "and for honours",
    medal: (points: string) => `medal of ${points}`,
    duel: (rival: string) => `duel with ${rival}`,
    stands: (who: string, facts: string) => `${who}: ${facts}.`,
    validated: (cards: string) => `${cards} face up`,
  },

  refusals,

  yours: {
    enrol: "Choose your level and your character.",
    findCard: "No card to sit: draw one at a house.",
    findDesk: "Stop on a book or a wand for an exam.",
    findMedal: "Stop under a medal, or on any book or wand.",
    handIn: "Tap a lit card to sit its exam.",
    read: "Look at the result, then continue.",
    endTurn: "Study your cards, then end your turn.",
    draw: "Draw a card from a pile.",
    redraw: "Draw a card to replace the one you failed.",
    answer: "Your exam: what was on the card?",
    trace: "Your exam: trace the gesture.",
    vote: "You are on the jury: mark each element.",
    marked: "Do you accept your mark?",
    choose: "A duel! Choose your spell.",
    declare: "A duel! Get ready to cast.",
    cast: "At the signal, trace your gesture!",
    favour: "You are on the jury: who cast best?",
    outvoted: "The jury did not choose you. Do you accept?",
  },

  findYears: (years: number) => `Gather ${amounts.value.years(years)} on the magic squares.`,

  saveUp: (years: number) => `Sit an exam, or gather ${amounts.value.years(years)} for honours.`,

  theirs: {
    enrol: (who: string) => `Waiting for ${who} to enrol.`,
    walk: (who: string) => `${who} is crossing the hall.`,
    draw: (who: string) => `${who} is drawing a card.`,
    exam: (who: string) => `${who} is sitting an exam.`,
    duel: (who: string) => `A duel between ${who}!`,
    vote: (who: string) => `The jury votes: waiting for ${who}.`,
    over: () => "The examinations are over.",
  },
};
