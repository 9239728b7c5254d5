import { MARK_TO_BEAT } from "#shared/games/spell-master/challenge.ts";

export default {
  name: "Spell test",
  brief: `Three turns for three exams. Each turn, learn a card whose tier is open, gather its years on the way to a book or a wand, and hand it in. An exam is worth 4 points, and your rival scored ${MARK_TO_BEAT}.`,
  goal: `Score over ${MARK_TO_BEAT} in rounds 4 to 6.`,
  cutOff: (won: boolean): string =>
    won
      ? "You have beaten your rival's mark."
      : `The test is over, and it took more than ${MARK_TO_BEAT} points.`,
};
