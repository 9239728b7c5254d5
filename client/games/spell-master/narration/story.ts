import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import type { Tier } from "#shared/games/spell-master/content/card.ts";
import type { Event } from "#shared/games/spell-master/events.ts";
import { yearsAlong } from "#shared/games/spell-master/paths.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { amounts, characterName, grades, levels, trials } from "./names.ts";
import { squareName } from "./position.ts";

type Sentences = {
  [Type in Event["type"]]: (
    event: Extract<Event, { type: Type }>,
    who: string,
    rival: string,
  ) => string;
};

const aSpell = translated<Record<Tier, string>>(
  {
    beginner: "a beginner spell",
    intermediate: "an intermediate spell",
    advanced: "an advanced spell",
  },
  {
    beginner: "un sort débutant",
    intermediate: "un sort intermédiaire",
    advanced: "un sort avancé",
  },
);

const edges = translated(
  {
    walkover: "unopposed",
    jury: "by the jury’s vote",
    accuracy: "on accuracy",
    time: "on speed",
    ground: "by standing firm in a dead heat",
  },
  {
    walkover: "par forfait",
    jury: "au vote du jury",
    accuracy: "à la précision",
    time: "à la vitesse",
    ground: "en tenant bon à égalité",
  },
);

const english: Sentences = {
  enrolled: ({ character, level }, who) =>
    `${who} enrols as ${characterName(character)} (${levels.en[level].toLowerCase()}).`,
  roundBegan: ({ round }) => `Round ${round} begins.`,
  walked: ({ path }, who) =>
    `${who} takes ${amounts.en.steps(path.length)}${yearsAlong(path) ? ` and gains ${amounts.en.years(yearsAlong(path))}` : ""}.`,
  drew: ({ tier }, who) => `${who} draws ${aSpell.en[tier]}.`,
  foundNothing: (_, who) => `${who} finds the pile empty.`,
  endedTurn: (_, who) => `${who} ends the turn.`,
  handedIn: ({ tier, years, medal }, who) =>
    `${who} hands in ${aSpell.en[tier]}${medal ? " for honours" : ""} and pays ${amounts.en.years(years)}.`,
  medalMoved: ({ square }) => `The medal flies to: ${squareName(square)}.`,
  examOpened: ({ trial }, who) => `${who} sits the ${trials.en[trial].toLowerCase()}.`,
  answered: (_, who) => `${who} has answered. The jury votes.`,
  voted: (_, who) => `${who} has voted.`,
  unheard: (_, who) => `No juror heard ${who}, who now answers in writing.`,
  retried: (_, who) => `${who} tries once more.`,
  appealed: ({ upheld }, who) => `${who} appeals, ${upheld ? "and is right" : "in vain"}.`,
  fined: ({ points }, who) => `${who} refused a right answer and loses ${points} points.`,
  marked: ({ grade, points, honours }, who) =>
    `${who}: “${grades.en[grade]}”${honours ? " with honours" : ""}, ${amounts.en.points(points)}.`,
  met: ({ duel }, who, rival) =>
    `${who} meets ${rival}${duel ? ": a duel!" : ", but neither can pay for a spell."}`,
  unarmed: (_, who) => `${who} can pay for no spell.`,
  armed: ({ tier, years }, who) =>
    `${who} picks ${aSpell.en[tier]} for ${amounts.en.years(years)}.`,
  cast: (_, who) => `${who} casts!`,
  juryTied: () => "The jury is tied, so the automatic examiner decides.",
  duelWon: ({ by, points }, who, rival) =>
    `${who} beats ${rival} ${edges.en[by]} and earns ${amounts.en.points(points)}.`,
  duelFailed: () => "No answer passes: nobody wins the duel.",
  lastRound: (_, who) => `${who} has two spells of each tier: this round is the last!`,
  ended: () => "The examinations are over.",
};

const french: Sentences = {
  enrolled: ({ character, level }, who) =>
    fr`${who} joue ${characterName(character)} (${levels.fr[level].toLowerCase()}).`,
  roundBegan: ({ round }) => fr`Le tour ${round} commence.`,
  walked: ({ path }, who) =>
    fr`${who} fait ${amounts.fr.steps(path.length)}${yearsAlong(path) ? ` et gagne ${amounts.fr.years(yearsAlong(path))}` : ""}.`,
  drew: ({ tier }, who) => fr`${who} pioche ${aSpell.fr[tier]}.`,
  foundNothing: (_, who) => fr`${who} trouve la pile vide.`,
  endedTurn: (_, who) => fr`${who} termine son tour.`,
  handedIn: ({ tier, years, medal }, who) =>
    fr`${who} présente ${aSpell.fr[tier]}${medal ? " pour la mention" : ""} et paie ${amounts.fr.years(years)}.`,
  medalMoved: ({ square }) => fr`La médaille s'envole vers : ${squareName(square)}.`,
  examOpened: ({ trial }, who) => fr`${who} passe l'${trials.fr[trial].toLowerCase()}.`,
  answered: (_, who) => fr`${who} a répondu. Le jury vote.`,
  voted: (_, who) => fr`${who} a voté.`,
  unheard: (_, who) => fr`Aucun juré n'a entendu ${who}, qui répond par écrit.`,
  retried: (_, who) => fr`${who} tente un second essai.`,
  appealed: ({ upheld }, who) => fr`${who} fait appel, ${upheld ? "avec raison" : "en vain"}.`,
  fined: ({ points }, who) => fr`${who} a refusé une bonne réponse et perd ${points} points.`,
  marked: ({ grade, points, honours }, who) =>
    fr`${who} : « ${grades.fr[grade]} »${honours ? " avec mention" : ""}, ${amounts.fr.points(points)}.`,
  met: ({ duel }, who, rival) =>
    duel
      ? fr`${who} croise ${rival} : duel !`
      : fr`${who} croise ${rival}, mais personne ne peut payer de sort.`,
  unarmed: (_, who) => fr`${who} ne peut payer aucun sort.`,
  armed: ({ tier, years }, who) =>
    fr`${who} choisit ${aSpell.fr[tier]} pour ${amounts.fr.years(years)}.`,
  cast: (_, who) => fr`${who} lance son sort !`,
  juryTied: () => fr`Le jury est partagé : l'examinateur automatique tranche.`,
  duelWon: ({ by, points }, who, rival) =>
    fr`${who} bat ${rival} ${edges.fr[by]} et gagne ${amounts.fr.points(points)}.`,
  duelFailed: () => "Aucun sort n'est réussi : personne ne gagne le duel.",
  lastRound: (_, who) => fr`${who} a deux sorts de chaque rang : c'est le dernier tour !`,
  ended: () => "Les épreuves sont terminées.",
};

const sentences = translated(english, french);

export function tell(event: Event, { names }: Scene<SpellMaster>): string {
  const sentence = sentences.value[event.type] as (event: Event, ...names: string[]) => string;
  const who = "seat" in event ? at(names, event.seat) : "";
  return sentence(event, who, "rival" in event ? at(names, event.rival) : "");
}
