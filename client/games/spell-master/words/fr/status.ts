import { fr } from "#client/ui/typography.ts";
import { amounts } from "../../narration/names.ts";
import type english from "../en/status.ts";

export default {
  hallName: "La salle d'examen",

  squareKinds: {
    house: "Maison",
    magic: "Case magie",
    book: "Livre",
    wand: "Baguette",
    plain: "Dalle",
  },

  position: {
    centre: "centre",
    exam: "assez pour une épreuve",
    honours: "et pour la mention",
    medal: (points) => fr`médaille de ${points}`,
    duel: (rival) => fr`duel contre ${rival}`,
    stands: (who, facts) => fr`${who} : ${facts}.`,
    validated: (cards) => fr`${cards} face visible`,
  },

  refusals: {
    wrong_moment: "Ce n'est pas le moment.",
    character_taken: "Ce personnage est déjà pris.",
    not_linked: "Suivez les pointillés.",
    too_far: "Un tour compte sept pas au plus.",
    already_visited: "Votre pion est déjà passé par cette case pendant ce tour.",
    must_stop: "Il faut s'arrêter pour la maison ou le duel qui est sur le chemin.",
    no_exam_here: "Arrêtez-vous sur un livre ou une baguette pour passer une épreuve.",
    not_your_spell: "Ce sort n'est pas à vous.",
    tier_closed: "Les sorts de ce rang ne se passent pas à ce tour-là.",
    too_few_years: "Il vous manque des années de révision pour ce sort.",
    must_write: "Cette réponse doit être écrite et tracée.",
    no_second_try: "Seul un sorcier majeur qui échoue a un second essai.",
    no_appeal: "On ne fait appel que d'une réponse écrite refusée par le jury.",
    not_a_duellist: "Votez pour l'un des deux duellistes.",
    cannot_pass: "Cette réponse est trop incomplète pour être acceptée.",
    no_medal_here: "La mention ne se vise que sous une médaille.",
  },

  yours: {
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

  findYears: (years) => fr`Gagnez ${amounts.value.years(years)} sur les cases magie.`,

  saveUp: (years) => fr`Une épreuve, ou ${amounts.value.years(years)} de plus pour la mention.`,

  theirs: {
    enrol: (who) => fr`On attend l'inscription de ${who}.`,
    walk: (who) => fr`${who} traverse la salle.`,
    draw: (who) => fr`${who} pioche une carte.`,
    exam: (who) => fr`${who} passe une épreuve.`,
    duel: (who) => fr`Duel entre ${who} !`,
    vote: (who) => fr`Le jury vote : on attend ${who}.`,
    over: () => "Les épreuves sont terminées.",
  },
} satisfies typeof english;
