import { when } from "#client/ui/phrasing.ts";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type { Options } from "#shared/games/spell-master/options.ts";

/** The rules of a table with these options. */
const chapters = ({ corrected, finishRound, truce }: Options) => ({
  goal: {
    title: "The aim",
    text: [
      "Learn spells by heart and give them back to the examiners, for points of mastery.",
      "The game ends when someone has validated two spells of each tier, or after round 9. The most points win.",
      ...when(
        finishRound,
        "House rule: the round of that sixth spell is played to its end, so that everyone has as many turns. Adults then sit the cards that they have handed in.",
      ),
    ],
  },
  card: {
    title: "A spell card",
    text: [
      "A card has four elements to remember: its formula, its type, its definition and its gesture. Stars give its tier, and the hourglass its price in revision years.",
      "A gesture is one stroke, from the green dot to the arrow. Size and speed do not matter, but direction does. On a keyboard, draw with the arrows (two together for a diagonal) or the numeric keypad.",
    ],
  },
  walk: {
    title: "Your turn",
    text: [
      "Take up to seven steps along the dotted lines, never over the same square twice.",
      "A tap takes the shortest way; go in several taps to gather more. The hourglass on a book or a wand counts the years on that way. Rays mark a square where you could sit an exam, or draw the card that you lack.",
    ],
    points: [
      "A magic square gives 1, 2 or 3 revision years.",
      "A house gives a card from the pile of your choice.",
      "Stop on a book for the theory exam, or on a wand for the practical, and pay the years of one card. Its tier must be on the calendar.",
    ],
  },
  exam: {
    title: "Exams",
    text: [
      "In theory your ink stays. In the practical it fades, and gesture and formula go together. A failed card goes under its pile, and you draw another.",
    ],
    points: [
      "Pre-school: the card stays in sight, and tracing it earns 3 points.",
      "First cycle: a point for each element. Two validate the spell.",
      `Adult: the card leaves at the end of your turn, and its exam opens your next. With formula and gesture, four elements earn 4 points, three 3, two 2. If you fail you may try again, for 2${corrected ? ", which takes formula, gesture and a third element" : ""}. Otherwise you lose 4 points with nothing right, 3 with one element, or else 2.`,
    ],
  },
  honours: {
    title: "Honours (house rule)",
    text: [
      `Three medals hang over books and wands. Under one, you may pay ${HONOURS_FEE} years more than your card costs: if you pass, you add the medal’s points.`,
      "Pass or fail, that medal then flies to another desk. Years are kept from turn to turn, so gather them on the way, save for the best medal, and get there first. Everyone but the first player starts with a year in hand.",
    ],
  },
  truce: { title: "No duels (house rule)", text: ["Players who meet share the square in peace."] },
  jury: {
    title: "With a jury",
    text: [
      "The candidate speaks and mimes, or types and draws. The others see the card and vote on each element; a tie favours the candidate.",
      "A written answer can be appealed to the automatic examiner. Each juror who refused a right answer then loses 2 points. A duel’s vote can be appealed too, if both duellists wrote.",
    ],
  },
  duel: {
    title: "Duels",
    text: [
      "From round 4, stepping onto another player starts a duel. Each pays for a spell: one already validated, or a card whose tier is on the calendar.",
      "Each answers at their own level. Accuracy decides, then the time of the gesture. The winner validates their spell and earns 1 point in round 4, 2 in rounds 5 to 7, and 3 after that. The walk then goes on.",
      ...when(
        corrected,
        "Only an answer that would pass an exam can win, even against a rival with no spell. If none does, nobody wins.",
      ),
    ],
  },
  rulings: {
    title: "Small print",
    points: [
      "The first player at the lowest level begins. You may stay where you are, and need not sit an exam.",
      "A tier must be open in the round when the exam is sat. An adult may still hand in an advanced spell in round 9, and sits it before scoring.",
      "A formula may be that of any of the site's languages. Capitals, accents, a small slip and spelling by ear are forgiven.",
      "An empty pile gives nothing. A tie for first place is shared.",
      ...when(
        !truce,
        "A duellist who can pay for no spell cannot win; if neither can, there is no duel. The loser keeps their card. A dead heat goes to the player who was met. With no juror or a tied vote, the automatic examiner decides.",
      ),
      "A bot cannot hear: if no juror did, the answer is given in writing.",
      "The board, the portraits and the cards’ types, prices, definitions and gestures are our own.",
    ],
  },
  cards: "The sixty spells",
  closed: "The spell book stays shut while you have a card to remember.",
  revise: "Revise the spells on your own",
});

export default { chapters };
