import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";

export default {
  harryRoundValidate:
    "You are Harry, in round 7 of 9. Validate spells for points: the best total wins.",
  spellsCostRevision:
    "Spells cost revision years, which magic squares give. Tap this II to gain two.",
  sevenStepsTurn:
    "You have seven steps a turn, and each lit square shows its distance. Go to your house.",
  everyHouseGives: "Every house gives a card. Draw an advanced one, with three stars.",
  calendarSaysWhich:
    "The calendar says which tiers are examined in each round. Intermediate spells still are.",
  barFillsYears: `This bar fills with your years. With ${HONOURS_FEE} more than a card costs, you can try for honours.`,
  examsSatBook:
    "Exams are sat on a book or a wand, and honours only under a medal. This one adds 3 points.",
  openExpelliarmusLearn:
    "Open Expelliarmus. Learn its formula, type, definition and gesture, then try for honours.",
  pointElementGet: "A point an element; get at least two.",
  pointElementGetAnswer:
    "Psst: Expelliarmus is a Spell that knocks a wand away, drawn as lightning.",
  afterExamCard: "After each exam, the card is shown beside your answers.",
  roundSteppingOnto:
    "From round 4, stepping onto another player starts a duel. Go and challenge your rival!",
  mayDuelSpell: "You may duel with a spell that you have validated. Lumos costs only one year.",
  wordsComeFirst: "The words come first, with no clock.",
  wordsComeFirstAnswer: "Psst: Lumos is a Charm that lights the wand.",
  signalDrawLine:
    "At the signal, draw a line straight up. Your answer must pass; accuracy decides, then speed.",
  threePointsKeep: "Three points! You keep the steps that are left. This way gives six years.",
  wandSquarePractical: "A wand square is the practical exam. Step onto it.",
  twoSpellsTier:
    "Two spells of each tier make this round the last, and you lack only Confringo. Learn it well.",
  inkFades: "Here the ink fades.",
  inkFadesAnswer: "Psst: Confringo is a Curse that blows things up, drawn as a double Z.",
};
