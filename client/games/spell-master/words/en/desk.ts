import type { Heading } from "#shared/games/spell-master/wand/gesture.ts";

const headings: Record<Heading, string> = {
  7: "up left",
  8: "up",
  9: "up right",
  4: "left",
  6: "right",
  1: "down left",
  2: "down",
  3: "down right",
};

export default {
  study: { practise: "Try the gesture", read: "Back to the card" },

  tierChoice: "Tier",

  aloud: {
    speak: "Aloud, to the jury",
    write: "On this screen",
    done: "I have finished",
    script: {
      theory: [
        "Tell the jury the formula, the type and what the spell does.",
        "Draw the gesture for them, on paper or in the air.",
      ],
      practical: [
        "Tell the jury the type and what the spell does.",
        "Stand up, and mime the gesture as you say the formula.",
      ],
      duel: [
        "Bow, then each tell the jury your spell’s type and what it does.",
        "Back to back, take five steps and turn round.",
        "Count to three, and mime the gesture as you say the formula.",
      ],
    },
  },

  casting: {
    go: "Cast!",
    caption: "One stroke: lifting the wand casts the spell.",
    forfeit: "You will lose this duel.",
    yield: "Lower my wand",
  },

  desk: {
    endTurn: "End my turn",
    abstain: "Abstain",
    accept: "Accept the mark",
    retry: "Try once more",
    appeal: "Appeal",
    neither: "Neither",
  },

  duel: {
    title: (prize: string) => `A duel for ${prize}`,
    choose: "Pick a spell and learn it. You pay its years, win or lose.",
    mustPass: "Only an answer that passes can win.",
    held: "In your hand: a win validates it",
    validated: "Already validated",
    arm: "Duel with this spell",
    ready: "Ready!",
    favour: (name: string) => `${name} wins`,
    stages: {
      choose: "Choosing a spell…",
      declare: "Getting ready…",
      cast: "Wand raised…",
      done: "Spell cast!",
      unarmed: "No spell to cast",
      outvoted: "Outvoted",
    },
    appeal: "On appeal, the automatic examiner compares the two answers.",
    fair: "Accuracy first, then time. Voting against a better answer can cost you 2\u00a0points.",
  },

  enrolment: {
    title: "Enrolment",
    level: "Your level",
    preschool: "Under 7: trace the gesture with the card in sight. Nothing to read or type.",
    firstCycle: "From memory, straight away: a point for each right answer.",
    adult: "From memory, a whole round later. Mistakes cost points.",
  },

  exam: {
    forfeit: "You will lose this card.",
    giveUp: "Hand in as it is",
    vote: "Give my marks",
    fair: "Tap a line to refuse it. Be kind and fair: refusing a right answer can cost you 2\u00a0points.",
    waiting: "The jury is voting…",
    stands: (grade: string, points: string) => `As it stands: “${grade}”, ${points}.`,
    retry: "At a second try, formula and gesture earn 2\u00a0points.",
    retryWithThree: "At a second try, formula, gesture and one more element earn 2\u00a0points.",
    appeal: "On appeal, the automatic examiner looks again at what was refused.",
    handedIn: "Paper handed in",
    unshown: "The card stays off this screen until the end.",
    quiet: "You can see the card. No prompting!",
  },

  paper: {
    right: "right",
    wrong: "wrong",
    blank: "No answer",
    aloud: "Said aloud",
    mimed: "Mimed",
    unknown: "Some other word",
    unlike: "Some other drawing",
    drawn: "The gesture that was drawn",
  },

  quiz: {
    ask: {
      formula: "What is the formula?",
      kind: "What type of spell is it?",
      definition: "What does it do?",
      gesture: "Draw the gesture.",
      spell: "Cast it: formula and gesture!",
    },
    spell: "Cast",
    unfinished: "A question has no answer yet.",
    next: "Next",
    pass: "I don’t know",
    finish: { theory: "Hand in my paper", practical: "Cast the spell", duel: "Ready!" },
    blank: "In one stroke, in the right direction.",
    drawn: "Gesture noted. Draw again to change it.",
  },

  results: { result: "Result", onward: "Continue" },

  compass: { back: "Take back a step", done: "Gesture finished" },

  headings,

  gestureIs: (steps: string) => `Gesture: ${steps}`,

  pad: {
    pad: "Wand pad",
    keys: "Arrow keys or a numeric keypad draw, and two arrows together go diagonally. Backspace undoes, and Enter finishes.",
    compass: "Draw with direction buttons",
    tiny: "That was only a tap. Trace the whole gesture in one go.",
  },

  tracing: {
    follow: "Start on the green dot and follow the light.",
    right: "That’s it!",
    wrong: "Not quite. Start on the green dot and try again.",
  },
};
