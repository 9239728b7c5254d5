import type { Chance } from "#shared/engine/chance.ts";
import type { Level } from "#shared/engine/game.ts";
import { at, best } from "#shared/engine/list.ts";
import { CHARACTERS, houseOf, PUPILS } from "../content/characters.ts";
import { spellOf } from "../content/spells.ts";
import { automaticVerdict, weapons } from "../duel.ts";
import { wasWronged } from "../duel-jury.ts";
import { mayAppeal, mayRetry } from "../exam.ts";
import { examine } from "../examiner.ts";
import { askedOf, SCHOOLINGS } from "../marking.ts";
import type { Move } from "../move.ts";
import { pilesOffered } from "../movement.ts";
import { moves } from "../moves.ts";
import type { Draw, Duel, Exam, View } from "../shapes.ts";
import { moverOf } from "../turn.ts";
import { castingTime, recite, trace } from "./memory.ts";
import { route } from "./route.ts";
import { cardsToDraw } from "./timetable.ts";

/** How often a `random` juror gets an element the wrong way round. The others never do. */
const INATTENTION = 0.1;

/** Bots enrol at once, so they leave each house's two best-known pupils to people. */
const UNDERSTUDIES = CHARACTERS.filter((character) =>
  PUPILS[houseOf(character)].slice(2).some((pupil) => pupil === character),
);

function enrol({ wizards }: View, level: Level, chance: Chance): Move {
  const free = UNDERSTUDIES.filter((name) => wizards.every(({ character }) => character !== name));
  const character = chance.pick(free);
  if (level === "random") return { type: "enrol", character, level: chance.pick(SCHOOLINGS) };
  // The first cycle scores best: it has no penalties, and its exams come a turn sooner.
  return { type: "enrol", character, level: "firstCycle" };
}

/** The pile that the timetable needs soonest or, failing that, the one that stays open longest. */
function choosePile(view: View, { cause }: Draw, level: Level): Move {
  const lacking = cardsToDraw(view, level);
  const tier = best(pilesOffered(view, cause).toReversed(), (each) => {
    if (view.pileSizes[each] === 0) return -1;
    const turns = lacking.find((shortage) => shortage.tier === each)?.turns;
    return turns === undefined ? 0 : 1 / (1 + turns);
  });
  return { type: "draw", tier };
}

function sitOrMark(view: View, exam: Exam, level: Level, chance: Chance): Move {
  const { spell, choices, given } = exam;
  const schooling = moverOf(view).level;
  if (exam.stage === "answer") {
    const stroke = trace(spell, schooling, level, chance);
    return { type: "answer", ...recite(spell, choices, level, chance), stroke };
  }
  const deserved = given && given !== "aloud" ? examine(given, spell, schooling) : null;
  if (exam.stage === "vote") {
    // A bot can neither hear nor see the room.
    if (!deserved) return { type: "abstain" };
    const errs = (): boolean => level === "random" && chance.fraction() < INATTENTION;
    const right = askedOf(schooling).filter((element) => deserved.includes(element) !== errs());
    return { type: "vote", right };
  }
  const wronged = deserved?.some((element) => !exam.right.includes(element));
  if (wronged && mayAppeal(view, exam)) return { type: "appeal" };
  return { type: mayRetry(view, exam) ? "retry" : "accept" };
}

function fightOrJudge(view: View, duel: Duel, level: Level, chance: Chance): Move {
  const duellist = duel.duellists.find(({ seat }) => seat === view.you);
  if (!duellist) {
    if (duel.duellists.some(({ given }) => given === "aloud")) return { type: "abstain" };
    const { winner } = automaticVerdict(view, duel);
    return winner === "neither" ? { type: "neither" } : { type: "favour", seat: winner };
  }
  const { seat, spell, stage, choices } = duellist;
  const wizard = at(view.wizards, seat);
  if (!spell) {
    const spells = weapons(wizard, view.hand, view.round);
    const thrifty = best(spells, (each) => -spellOf(each).years);
    return { type: "arm", spell: level === "random" ? chance.pick(spells) : thrifty };
  }
  if (stage === "outvoted") return { type: wasWronged(view, duel, duellist) ? "appeal" : "accept" };
  if (stage === "declare") return { type: "declare", ...recite(spell, choices, level, chance) };
  const stroke = trace(spell, wizard.level, level, chance);
  return { type: "cast", stroke, ms: castingTime(spell, level, chance) };
}

export function bot(view: View, level: Level, chance: Chance): Move {
  const { phase } = view;
  if (phase.type === "enrol") return enrol(view, level, chance);
  if (phase.type === "exam") return sitOrMark(view, phase, level, chance);
  if (phase.type === "duel") return fightOrJudge(view, phase, level, chance);
  if (level === "random") return chance.pick(moves(view));
  return phase.type === "draw" ? choosePile(view, phase, level) : route(view, level);
}
