import type { Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { actors as actorsOf } from "#shared/games/spell-master/actors.ts";
import { isBusy } from "#shared/games/spell-master/duel.ts";
import type { SpellMaster, View } from "#shared/games/spell-master/shapes.ts";
import { unreadReports } from "../desk/unread.ts";
import { errandOf, yearsLacking, yearsShortOfHonours } from "../hall/errand.ts";
import { amounts } from "./names.ts";

const yours = translated(
  {
    enrol: "Choose your level and your character.",
    findCard: "No card to sit: draw one at a house.",
    findDesk: "Stop on a book or a wand for an exam.",
    findMedal: "Stop under a medal, or on any book or wand.",
    handIn: "Tap a lit card to sit its exam.",
    read: "Look at the result, then continue.",
    endTurn: "Study your cards, then end your turn.",
    draw: "Draw a card from a pile.",
    redraw: "Draw a card to replace the one you failed.",
    answer: "Your exam: what was on the card?",
    trace: "Your exam: trace the gesture.",
    vote: "You are on the jury: mark each element.",
    marked: "Do you accept your mark?",
    choose: "A duel! Choose your spell.",
    declare: "A duel! Get ready to cast.",
    cast: "At the signal, trace your gesture!",
    favour: "You are on the jury: who cast best?",
    outvoted: "The jury did not choose you. Do you accept?",
  },
  {
    enrol: "Choisissez votre niveau et votre personnage.",
    findCard: "Allez piocher un sort dans une maison.",
    findDesk: "Arrêtez-vous sur un livre ou une baguette.",
    findMedal: "Visez une médaille, un livre ou une baguette.",
    handIn: "Touchez une carte allumée pour l'épreuve.",
    read: "Regardez le résultat, puis continuez.",
    endTurn: "Révisez vos cartes, puis terminez votre tour.",
    draw: "Piochez une carte dans une pile.",
    redraw: "Sort manqué : piochez une autre carte.",
    answer: "Votre épreuve : que disait la carte ?",
    trace: "Votre épreuve : tracez le geste.",
    vote: "Vous êtes du jury : notez chaque élément.",
    marked: "Acceptez-vous votre note ?",
    choose: "Duel ! Choisissez votre sort.",
    declare: "Duel ! Préparez votre sort.",
    cast: "Au signal, tracez votre geste !",
    favour: "Vous êtes du jury : qui l'emporte ?",
    outvoted: "Le jury ne vous a pas choisi. Acceptez-vous ?",
  },
);

const findYears = translated(
  (years: number) => `Gather ${amounts.en.years(years)} on the magic squares.`,
  (years) => fr`Gagnez ${amounts.fr.years(years)} sur les cases magie.`,
);

const saveUp = translated(
  (years: number) => `Sit an exam, or gather ${amounts.en.years(years)} for honours.`,
  (years) => fr`Une épreuve, ou ${amounts.fr.years(years)} de plus pour la mention.`,
);

const theirs = translated(
  {
    enrol: (who: string) => `Waiting for ${who} to enrol.`,
    walk: (who: string) => `${who} is crossing the hall.`,
    draw: (who: string) => `${who} is drawing a card.`,
    exam: (who: string) => `${who} is sitting an exam.`,
    duel: (who: string) => `A duel between ${who}!`,
    vote: (who: string) => `The jury votes: waiting for ${who}.`,
    over: () => "The examinations are over.",
  },
  {
    enrol: (who) => fr`On attend l'inscription de ${who}.`,
    walk: (who) => fr`${who} traverse la salle.`,
    draw: (who) => fr`${who} pioche une carte.`,
    exam: (who) => fr`${who} passe une épreuve.`,
    duel: (who) => fr`Duel entre ${who} !`,
    vote: (who) => fr`Le jury vote : on attend ${who}.`,
    over: () => "Les épreuves sont terminées.",
  },
);

function task(view: View): keyof typeof yours.value | "findYears" | "saveUp" {
  const { phase, you, wizards, turn } = view;
  if (phase.type !== "enrol" && unreadReports(view).length > 0) return "read";
  switch (phase.type) {
    case "exam":
      return phase.stage === "answer" && at(wizards, turn).level === "preschool"
        ? "trace"
        : phase.stage;
    case "duel": {
      const stage = phase.duellists.find(({ seat }) => seat === you)?.stage;
      return !stage || stage === "done" || stage === "unarmed" ? "favour" : stage;
    }
    case "enrol":
      return "enrol";
    case "draw":
      return phase.cause === "house" ? "draw" : "redraw";
    default:
      return errandOf(view);
  }
}

export function status({ view, you, names }: Scene<SpellMaster>): string {
  // The scene's own actors lag behind its view while a move's events are shown.
  const actors = actorsOf(view);
  if (you !== null && actors.includes(you)) {
    const next = task(view);
    if (next === "saveUp") return saveUp.value(yearsShortOfHonours(view));
    return next === "findYears" ? findYears.value(yearsLacking(view)) : yours.value[next];
  }
  const { phase } = view;
  const voting =
    (phase.type === "exam" && phase.stage === "vote") ||
    (phase.type === "duel" && !phase.duellists.some(isBusy));
  const seats = phase.type === "duel" && !voting ? phase.duellists.map(({ seat }) => seat) : actors;
  return theirs.value[voting ? "vote" : phase.type](listOf(seats.map((seat) => at(names, seat))));
}
