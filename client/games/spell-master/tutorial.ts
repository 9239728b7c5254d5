import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { at, remove } from "#shared/engine/list.ts";
import type { SquareId } from "#shared/games/spell-master/content/board.ts";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { examine, written } from "#shared/games/spell-master/examiner.ts";
import { MEDALS } from "#shared/games/spell-master/honours.ts";
import { mark } from "#shared/games/spell-master/marking.ts";
import { type MoveOf, NO_WORDS, type Words } from "#shared/games/spell-master/move.ts";
import { presets } from "#shared/games/spell-master/options.ts";
import { bestPaths } from "#shared/games/spell-master/paths.ts";
import type { SpellMaster, State, View } from "#shared/games/spell-master/shapes.ts";
import { outline } from "#shared/games/spell-master/wand/gesture.ts";
import { pack, type Stroke } from "#shared/games/spell-master/wand/stroke.ts";
import { tutorialWords } from "./words/tutorial.ts";

type Doing = Omit<Lesson<SpellMaster>, "text">;

const CENTRE = 36;
/** A result stays up until this is pressed, so the lessons that follow one point at it first. */
const ONWARD = ".sm-onward";
const CONFIRM = "dialog .button.primary";

/** Round 7. The learner is two spells short of the six that end the game. */
function arrange(state: State): void {
  const own = ["lumos", "nox", "accio", "portus"];
  const theirs = ["flipendo", "reparo", "protego"];
  for (const spell of state.hands.flat()) state.piles[spellOf(spell).tier].unshift(spell);
  for (const spell of [...own, ...theirs, "expelliarmus", "confringo"]) {
    remove(state.piles[spellOf(spell).tier], spell);
  }
  state.piles.advanced.push("confringo");
  const [learner, rival] = [at(state.wizards, 0), at(state.wizards, 1)];
  Object.assign(learner, { character: "harry", trail: [5], years: 9, validated: own });
  Object.assign(rival, { character: "draco", trail: [CENTRE], years: 3, validated: theirs });
  learner.points.exams = 10;
  rival.points.exams = 12;
  Object.assign(state, { round: 7, hands: [["expelliarmus"], []] });
  state.medals = [7, 22, 13].map((square, place) => ({ square, points: at(MEDALS, place) }));
  state.phase = { type: "walk" };
}

function walkTo(square: SquareId): Doing {
  return {
    point: [`[data-square="${square}"]`, ONWARD],
    move: (view) => ({
      type: "walk",
      path: bestPaths(view).find((path) => path.at(-1) === square) ?? [],
    }),
  };
}

function putForward(move: MoveOf<"handIn" | "arm">): Doing {
  return { point: [`[data-id="${move.spell}"]`, CONFIRM], move: () => move };
}

function choicesIn({ phase }: View): SpellId[] {
  if (phase.type === "duel") return phase.duellists[0].choices;
  return phase.type === "exam" ? phase.choices : [];
}

function rightWords(spell: SpellId, view: View): Words {
  const { formula, kind } = spellOf(spell);
  return { formula: formula.en, kind, definition: choicesIn(view).indexOf(spell) };
}

const neat = (spell: SpellId): Stroke => pack(outline(spellOf(spell).gesture));

/** Any answer that validates the spell will do. */
function answering(type: "answer" | "declare", spell: SpellId): Doing {
  return {
    move: (view) =>
      type === "answer"
        ? { type, ...rightWords(spell, view), stroke: neat(spell) }
        : { type, ...rightWords(spell, view) },
    accepts(move, view) {
      if (move.type !== "answer" && move.type !== "declare") return false;
      const given = written(move, choicesIn(view), move.type === "answer" ? move.stroke : []);
      return mark("firstCycle", examine(given, spell, "firstCycle")).validated;
    },
  };
}

const lesson = (text: Lesson["text"], doing: Doing): Lesson<SpellMaster> => ({ text, ...doing });

const lessons = [
  lesson(tutorialWords.of("harryRoundValidate"), { point: [".sm-pawn"] }),
  lesson(tutorialWords.of("spellsCostRevision"), walkTo(1)),
  lesson(tutorialWords.of("sevenStepsTurn"), walkTo(0)),
  lesson(tutorialWords.of("everyHouseGives"), {
    point: ['[data-tier="advanced"]'],
    move: () => ({ type: "draw", tier: "advanced" }),
  }),
  lesson(tutorialWords.of("calendarSaysWhich"), { point: [".sm-calendar"] }),
  lesson(tutorialWords.of("barFillsYears"), { point: [".sm-savings"] }),
  lesson(tutorialWords.of("examsSatBook"), walkTo(7)),
  lesson(
    tutorialWords.of("openExpelliarmusLearn"),
    putForward({ type: "handIn", spell: "expelliarmus", honours: true }),
  ),
  lesson(tutorialWords.of("pointElementGet"), {
    whisper: tutorialWords.of("pointElementGetAnswer"),
    ...answering("answer", "expelliarmus"),
    replies: [{ type: "endTurn" }],
  }),
  lesson(tutorialWords.of("afterExamCard"), { point: [".sm-comparison"] }),
  lesson(tutorialWords.of("roundSteppingOnto"), {
    ...walkTo(CENTRE),
    replies: [
      { type: "arm", spell: "flipendo" },
      { type: "declare", ...NO_WORDS, formula: "Flipendo" },
      { type: "cast", stroke: neat("nox"), ms: 2500 },
    ],
  }),
  lesson(tutorialWords.of("mayDuelSpell"), putForward({ type: "arm", spell: "lumos" })),
  lesson(tutorialWords.of("wordsComeFirst"), {
    whisper: tutorialWords.of("wordsComeFirstAnswer"),
    ...answering("declare", "lumos"),
  }),
  lesson(tutorialWords.of("signalDrawLine"), {
    point: [".sm-pad"],
    move: () => ({ type: "cast", stroke: neat("lumos"), ms: 1000 }),
    accepts: ({ type }) => type === "cast",
  }),
  lesson(tutorialWords.of("threePointsKeep"), walkTo(1)),
  lesson(tutorialWords.of("wandSquarePractical"), walkTo(31)),
  lesson(tutorialWords.of("twoSpellsTier"), putForward({ type: "handIn", spell: "confringo" })),
  lesson(tutorialWords.of("inkFades"), {
    whisper: tutorialWords.of("inkFadesAnswer"),
    ...answering("answer", "confringo"),
    replies: [{ type: "endTurn" }],
  }),
];

export const tutorial: Tutorial<SpellMaster> = {
  options: at(presets, 0).options,
  seats: 2,
  seed: "spell-master",
  arrange,
  lessons,
};
