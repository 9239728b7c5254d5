import type { Partly } from "#client/ui/area.ts";
import { yearsAlong } from "#shared/games/spell-master/paths.ts";
import { amounts, characterName, grades, levels, trials } from "../../narration/names.ts";
import { squareName } from "../../narration/position.ts";
import type english from "../en/story.ts";

const aSpell = {
  beginner: "einen leichten Zauber",
  intermediate: "einen mittleren Zauber",
  advanced: "einen schweren Zauber",
};

const edges = {
  walkover: "kampflos",
  jury: "nach Urteil der Jury",
  accuracy: "durch Genauigkeit",
  time: "durch Tempo",
  ground: "bei Gleichstand durch Standhaftigkeit",
};

export default {
  ending: {
    diploma: (who) => `Zwei Zauber jeder Stufe für ${who}: Die meisten Punkte gewinnen.`,
    nine_rounds: "Die neunte Runde ist vorbei: Die meisten Punkte gewinnen.",
    resigned: "Jemand hat die Prüfung verlassen.",
    exams: "Prüfungen",
    honours: "Medaillen",
    duels: "Duelle",
    penalties: "Strafen",
  },
  sentences: {
    enrolled: ({ character, level }, who) =>
      `${who} meldet sich als ${characterName(character)} an (${levels.value[level]}).`,
    roundBegan: ({ round }) => `Runde ${round} beginnt.`,
    walked: ({ path }, who) =>
      `${who} geht ${amounts.value.steps(path.length)}${yearsAlong(path) ? ` und sammelt ${amounts.value.years(yearsAlong(path))}` : ""}.`,
    drew: ({ tier }, who) => `${who} zieht ${aSpell[tier]}.`,
    foundNothing: (_, who) => `${who} findet den Stapel leer.`,
    endedTurn: (_, who) => `${who} beendet den Zug.`,
    handedIn: ({ tier, years, medal }, who) =>
      `${who} gibt ${aSpell[tier]}${medal ? " für die Medaille" : ""} ab und zahlt ${amounts.value.years(years)}.`,
    medalMoved: ({ square }) => `Die Medaille fliegt weiter: ${squareName(square)}.`,
    examOpened: ({ trial }, who) => `${who} geht in die ${trials.value[trial]}.`,
    answered: (_, who) => `${who} hat geantwortet. Die Jury stimmt ab.`,
    voted: (_, who) => `${who} hat abgestimmt.`,
    unheard: (_, who) => `Niemand in der Jury hat zugehört. ${who} antwortet nun schriftlich.`,
    retried: (_, who) => `${who} versucht es noch mal.`,
    appealed: ({ upheld }, who) =>
      `${who} erhebt Einspruch, ${upheld ? "zu Recht" : "vergeblich"}.`,
    fined: ({ points }, who) =>
      `${who} hat eine richtige Antwort abgelehnt und verliert ${amounts.value.points(points)}.`,
    marked: ({ grade, points, honours }, who) =>
      `${who}: „${grades.value[grade]}“${honours ? " mit Medaille" : ""}, ${amounts.value.points(points)}.`,
    met: ({ duel }, who, rival) =>
      `${who} trifft ${rival}${duel ? ": ein Duell!" : ", aber niemand kann einen Zauber bezahlen."}`,
    unarmed: (_, who) => `${who} kann keinen Zauber bezahlen.`,
    armed: ({ tier, years }, who) =>
      `${who} wählt ${aSpell[tier]} für ${amounts.value.years(years)}.`,
    cast: (_, who) => `${who} zaubert!`,
    juryTied: () => "Die Jury ist uneins, also entscheidet der Prüfautomat.",
    duelWon: ({ by, points }, who, rival) =>
      `${who} besiegt ${rival} ${edges[by]} und bekommt ${amounts.value.points(points)}.`,
    duelFailed: () => "Keine Antwort besteht: Niemand gewinnt das Duell.",
    lastRound: (_, who) => `${who} hat zwei Zauber jeder Stufe: Diese Runde ist die letzte!`,
    ended: () => "Die Prüfungen sind vorbei.",
  },
} satisfies Partly<typeof english>;
