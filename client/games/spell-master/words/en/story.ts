import type { Tier } from "#shared/games/spell-master/content/card.ts";
import type { Event } from "#shared/games/spell-master/events.ts";
import { yearsAlong } from "#shared/games/spell-master/paths.ts";
import { amounts, characterName, grades, levels, trials } from "../../narration/names.ts";
import { squareName } from "../../narration/position.ts";

export type Sentences = {
  [Type in Event["type"]]: (
    event: Extract<Event, { type: Type }>,
    who: string,
    rival: string,
  ) => string;
};

const aSpell: Record<Tier, string> = {
  beginner: "a beginner spell",
  intermediate: "an intermediate spell",
  advanced: "an advanced spell",
};

const edges = {
  walkover: "unopposed",
  jury: "by the jury’s vote",
  accuracy: "on accuracy",
  time: "on speed",
  ground: "by standing firm in a dead heat",
};

const sentences: Sentences = {
  enrolled: ({ character, level }, who) =>
    `${who} enrols as ${characterName(character)} (${levels.value[level].toLowerCase()}).`,
  roundBegan: ({ round }) => `Round ${round} begins.`,
  walked: ({ path }, who) =>
    `${who} takes ${amounts.value.steps(path.length)}${yearsAlong(path) ? ` and gains ${amounts.value.years(yearsAlong(path))}` : ""}.`,
  drew: ({ tier }, who) => `${who} draws ${aSpell[tier]}.`,
  foundNothing: (_, who) => `${who} finds the pile empty.`,
  endedTurn: (_, who) => `${who} ends the turn.`,
  handedIn: ({ tier, years, medal }, who) =>
    `${who} hands in ${aSpell[tier]}${medal ? " for honours" : ""} and pays ${amounts.value.years(years)}.`,
  medalMoved: ({ square }) => `The medal flies to: ${squareName(square)}.`,
  examOpened: ({ trial }, who) => `${who} sits the ${trials.value[trial].toLowerCase()}.`,
  answered: (_, who) => `${who} has answered. The jury votes.`,
  voted: (_, who) => `${who} has voted.`,
  unheard: (_, who) => `No juror heard ${who}, who now answers in writing.`,
  retried: (_, who) => `${who} tries once more.`,
  appealed: ({ upheld }, who) => `${who} appeals, ${upheld ? "and is right" : "in vain"}.`,
  fined: ({ points }, who) => `${who} refused a right answer and loses ${points} points.`,
  marked: ({ grade, points, honours }, who) =>
    `${who}: “${grades.value[grade]}”${honours ? " with honours" : ""}, ${amounts.value.points(points)}.`,
  met: ({ duel }, who, rival) =>
    `${who} meets ${rival}${duel ? ": a duel!" : ", but neither can pay for a spell."}`,
  unarmed: (_, who) => `${who} can pay for no spell.`,
  armed: ({ tier, years }, who) =>
    `${who} picks ${aSpell[tier]} for ${amounts.value.years(years)}.`,
  cast: (_, who) => `${who} casts!`,
  juryTied: () => "The jury is tied, so the automatic examiner decides.",
  duelWon: ({ by, points }, who, rival) =>
    `${who} beats ${rival} ${edges[by]} and earns ${amounts.value.points(points)}.`,
  duelFailed: () => "No answer passes: nobody wins the duel.",
  lastRound: (_, who) => `${who} has two spells of each tier: this round is the last!`,
  ended: () => "The examinations are over.",
};

export default {
  ending: {
    diploma: (who: string) => `Two spells of each tier for ${who}: the most points win.`,
    nine_rounds: "The ninth round is over: the most points win.",
    resigned: "A player has left the examination.",
    exams: "exams",
    honours: "honours",
    duels: "duels",
    penalties: "penalties",
  },
  sentences,
};
