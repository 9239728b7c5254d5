import type { Lesson, Tutorial } from "#client/tabletop/tutorial.ts";
import { translated } from "#client/ui/language.ts";
import { at, remove } from "#shared/engine/list.ts";
import type { SquareId } from "#shared/games/spell-master/content/board.ts";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { examine, written } from "#shared/games/spell-master/examiner.ts";
import { HONOURS_FEE, MEDALS } from "#shared/games/spell-master/honours.ts";
import { mark } from "#shared/games/spell-master/marking.ts";
import { type MoveOf, NO_WORDS, type Words } from "#shared/games/spell-master/move.ts";
import { presets } from "#shared/games/spell-master/options.ts";
import { bestPaths } from "#shared/games/spell-master/paths.ts";
import type { SpellMaster, State, View } from "#shared/games/spell-master/shapes.ts";
import { outline } from "#shared/games/spell-master/wand/gesture.ts";
import { pack, type Stroke } from "#shared/games/spell-master/wand/stroke.ts";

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
  return { point: [`[data-spell="${move.spell}"]`, CONFIRM], move: () => move };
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

const lesson = (en: string, fr: string, doing: Doing): Lesson<SpellMaster> => ({
  text: translated(en, fr),
  ...doing,
});

const lessons = [
  lesson(
    "You are Harry, in round 7 of 9. Validate spells for points: the best total wins.",
    "Vous êtes Harry, au tour 7 sur 9. Validez des sorts pour marquer : le meilleur total gagne.",
    { point: [".sm-pawn"] },
  ),
  lesson(
    "Spells cost revision years, which magic squares give. Tap this II to gain two.",
    "Les sorts coûtent des années de révision, que donnent les cases magie. Touchez ce II.",
    walkTo(1),
  ),
  lesson(
    "You have seven steps a turn, and each lit square shows its distance. Go to your house.",
    "Vous avez sept pas par tour, et chaque case allumée indique sa distance. Allez à votre maison.",
    walkTo(0),
  ),
  lesson(
    "Every house gives a card. Draw an advanced one, with three stars.",
    "Chaque maison donne une carte. Piochez un sort avancé, à trois étoiles.",
    { point: ['[data-tier="advanced"]'], move: () => ({ type: "draw", tier: "advanced" }) },
  ),
  lesson(
    "The calendar says which tiers are examined in each round. Intermediate spells still are.",
    "Le calendrier dit quels rangs se passent à chaque tour. Les intermédiaires sont encore ouverts.",
    { point: [".sm-calendar"] },
  ),
  lesson(
    `This bar fills with your years. With ${HONOURS_FEE} more than a card costs, you can try for honours.`,
    `Cette jauge se remplit de vos années. Avec ${HONOURS_FEE} de plus que le prix d'une carte, visez la mention.`,
    { point: [".sm-savings"] },
  ),
  lesson(
    "Exams are sat on a book or a wand, and honours only under a medal. This one adds 3 points.",
    "Une épreuve se passe sur un livre ou une baguette, et la mention sous une médaille : ici, +3.",
    walkTo(7),
  ),
  lesson(
    "Open Expelliarmus. Learn its formula, type, definition and gesture, then try for honours.",
    "Ouvrez Expelliarmus. Retenez formule, type, définition et geste, puis visez la mention.",
    putForward({ type: "handIn", spell: "expelliarmus", honours: true }),
  ),
  lesson(
    "A point an element; get at least two. Psst: Expelliarmus is a Spell that knocks a wand away, drawn as lightning.",
    "Un point par élément, deux au moins. Psst : Expelliarmus, un Sortilège qui arrache la baguette, en éclair.",
    { ...answering("answer", "expelliarmus"), replies: [{ type: "endTurn" }] },
  ),
  lesson(
    "After each exam, the card is shown beside your answers.",
    "Après chaque épreuve, la carte s'affiche à côté de vos réponses.",
    { point: [".sm-comparison"] },
  ),
  lesson(
    "From round 4, stepping onto another player starts a duel. Go and challenge your rival!",
    "Dès le tour 4, arriver sur un autre joueur déclenche un duel. Défiez votre adversaire !",
    {
      ...walkTo(CENTRE),
      replies: [
        { type: "arm", spell: "flipendo" },
        { type: "declare", ...NO_WORDS, formula: "Flipendo" },
        { type: "cast", stroke: neat("nox"), ms: 2500 },
      ],
    },
  ),
  lesson(
    "You may duel with a spell that you have validated. Lumos costs only one year.",
    "Un sort déjà validé peut servir en duel. Lumos ne coûte qu'une année.",
    putForward({ type: "arm", spell: "lumos" }),
  ),
  lesson(
    "The words come first, with no clock. Psst: Lumos is a Charm that lights the wand.",
    "D'abord les mots, sans chrono. Psst : Lumos est un Enchantement qui allume la baguette.",
    answering("declare", "lumos"),
  ),
  lesson(
    "At the signal, draw a line straight up. Your answer must pass; accuracy decides, then speed.",
    "Au signal, tracez un trait vers le haut. Il faut réussir ; la précision décide, puis la vitesse.",
    {
      point: [".sm-pad"],
      move: () => ({ type: "cast", stroke: neat("lumos"), ms: 1000 }),
      accepts: ({ type }) => type === "cast",
    },
  ),
  lesson(
    "Three points! You keep the steps that are left. This way gives six years.",
    "Trois points ! Vous gardez vos pas restants. Ce chemin rapporte six années.",
    walkTo(1),
  ),
  lesson(
    "A wand square is the practical exam. Step onto it.",
    "Une case baguette, c'est l'épreuve pratique. Allez-y.",
    walkTo(31),
  ),
  lesson(
    "Two spells of each tier make this round the last, and you lack only Confringo. Learn it well.",
    "Deux sorts de chaque rang font de ce tour le dernier : il ne vous manque que Confringo.",
    putForward({ type: "handIn", spell: "confringo" }),
  ),
  lesson(
    "Here the ink fades. Psst: Confringo is a Curse that blows things up, drawn as a double Z.",
    "Ici, l'encre s'efface. Psst : Confringo, une Malédiction qui fait exploser, en double Z.",
    { ...answering("answer", "confringo"), replies: [{ type: "endTurn" }] },
  ),
];

export const tutorial: Tutorial<SpellMaster> = {
  options: at(presets, 0).options,
  seats: 2,
  seed: "spell-master",
  arrange,
  lessons,
};
