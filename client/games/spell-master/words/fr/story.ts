import { fr } from "#client/ui/typography.ts";
import { yearsAlong } from "#shared/games/spell-master/paths.ts";
import { amounts, characterName, grades, levels, trials } from "../../narration/names.ts";
import { squareName } from "../../narration/position.ts";
import type english from "../en/story.ts";
import type { Sentences } from "../en/story.ts";

const aSpell = {
  beginner: "un sort débutant",
  intermediate: "un sort intermédiaire",
  advanced: "un sort avancé",
};

const edges = {
  walkover: "par forfait",
  jury: "au vote du jury",
  accuracy: "à la précision",
  time: "à la vitesse",
  ground: "en tenant bon à égalité",
};

const sentences: Sentences = {
  enrolled: ({ character, level }, who) =>
    fr`${who} joue ${characterName(character)} (${levels.value[level].toLowerCase()}).`,
  roundBegan: ({ round }) => fr`Le tour ${round} commence.`,
  walked: ({ path }, who) =>
    fr`${who} fait ${amounts.value.steps(path.length)}${yearsAlong(path) ? ` et gagne ${amounts.value.years(yearsAlong(path))}` : ""}.`,
  drew: ({ tier }, who) => fr`${who} pioche ${aSpell[tier]}.`,
  foundNothing: (_, who) => fr`${who} trouve la pile vide.`,
  endedTurn: (_, who) => fr`${who} termine son tour.`,
  handedIn: ({ tier, years, medal }, who) =>
    fr`${who} présente ${aSpell[tier]}${medal ? " pour la mention" : ""} et paie ${amounts.value.years(years)}.`,
  medalMoved: ({ square }) => fr`La médaille s'envole vers : ${squareName(square)}.`,
  examOpened: ({ trial }, who) => fr`${who} passe l'${trials.value[trial].toLowerCase()}.`,
  answered: (_, who) => fr`${who} a répondu. Le jury vote.`,
  voted: (_, who) => fr`${who} a voté.`,
  unheard: (_, who) => fr`Aucun juré n'a entendu ${who}, qui répond par écrit.`,
  retried: (_, who) => fr`${who} tente un second essai.`,
  appealed: ({ upheld }, who) => fr`${who} fait appel, ${upheld ? "avec raison" : "en vain"}.`,
  fined: ({ points }, who) => fr`${who} a refusé une bonne réponse et perd ${points} points.`,
  marked: ({ grade, points, honours }, who) =>
    fr`${who} : « ${grades.value[grade]} »${honours ? " avec mention" : ""}, ${amounts.value.points(points)}.`,
  met: ({ duel }, who, rival) =>
    duel
      ? fr`${who} croise ${rival} : duel !`
      : fr`${who} croise ${rival}, mais personne ne peut payer de sort.`,
  unarmed: (_, who) => fr`${who} ne peut payer aucun sort.`,
  armed: ({ tier, years }, who) =>
    fr`${who} choisit ${aSpell[tier]} pour ${amounts.value.years(years)}.`,
  cast: (_, who) => fr`${who} lance son sort !`,
  juryTied: () => fr`Le jury est partagé : l'examinateur automatique tranche.`,
  duelWon: ({ by, points }, who, rival) =>
    fr`${who} bat ${rival} ${edges[by]} et gagne ${amounts.value.points(points)}.`,
  duelFailed: () => fr`Aucun sort n'est réussi : personne ne gagne le duel.`,
  lastRound: (_, who) => fr`${who} a deux sorts de chaque rang : c'est le dernier tour !`,
  ended: () => "Les épreuves sont terminées.",
};

export default {
  ending: {
    diploma: (who) => fr`Deux sorts de chaque rang pour ${who} : le meilleur total l'emporte.`,
    nine_rounds: "Le neuvième tour est fini : le meilleur total l'emporte.",
    resigned: "Un joueur a quitté l'examen.",
    exams: "épreuves",
    honours: "mentions",
    duels: "duels",
    penalties: "pénalités",
  },
  sentences,
} satisfies typeof english;
