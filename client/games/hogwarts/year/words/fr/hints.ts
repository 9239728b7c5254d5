import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { MATCH_POINTS } from "#shared/games/hogwarts/quidditch/match.ts";
import { DEATH_EATER_POINTS } from "#shared/games/hogwarts/year/fight/wizard.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    choose: (what) => fr`Choisissez : ${what}.`,
    go: (place) => fr`Allez ici : ${place}.`,
    take: (what) => fr`Prenez : ${what}.`,
    use: (what) => fr`Utilisez « ${what} ».`,
    mission: (number) => `Tentez la mission ${number}.`,
    offer: (give, get) => fr`Proposez « ${give} » contre « ${get} ».`,
    challenge: (name) => `Défiez ${name}.`,
    discard: (card) => fr`Défaussez « ${card} ».`,
    roll: "Lancez les dés.",
    wait: "Attendez votre équipe.",
    attack: "Attaquez aux dés.",
    endure: "Encaissez le coup.",
    pass: "Finissez votre tour.",
    accept: "Acceptez le troc.",
    decline: "Refusez le troc.",
    match: "Jouez au Quidditch.",
  },

  fightReasons: {
    clash: "Un dé chacun vous laisse une chance sur deux, et vous gardez la Cape.",
    dice: (hits, left) => fr`Vos dés retirent environ ${hits} PV, sur les ${left} à retirer.`,
    card: (damage, left) => fr`Elle retire ${damage} PV sans lancer, sur les ${left} à retirer.`,
    cure: (healed, life) => fr`Vous n'avez que ${life} PV, et elle en donne ${healed}.`,
    shield: (life) => fr`Vous n'avez que ${life} PV, et elle annule une attaque.`,
    search: "Elle va chercher une carte plus forte, et vous attaquez quand même.",
    die: (dice) => `Le combat est serré, et cet objet ajoute ${dice} dé à chaque lancer.`,
    flee: (chance) => fr`Vous n'avez qu'environ ${chance} de chances de gagner.`,
    helpless: "Vous n'avez aucune carte de défense jouable.",
    survives: "Vous devriez rester debout : gardez votre carte pour un coup plus dur.",
    keeps: "Vos cartes de défense serviront mieux plus tard.",
  },

  journeyReasons: {
    needed: (object, number) => fr`La mission ${number} en a besoin : ${object}.`,
    special: (object) => fr`Son pouvoir peut vous servir : ${object}.`,
    place: (number) => fr`C'est le lieu de la mission ${number}, et vous avez ses objets.`,
    guard: `Battre le Mangemort vaut ${DEATH_EATER_POINTS} points.`,
    rival: (name) => `Si vous y battez ${name}, vous prenez un butin.`,
    exam: (points) => `Vos livres y valent ${points} points aux examens.`,
    life: (life) => fr`Vous y gagnez ${life} PV.`,
    cards: (cards) => `Vous y piochez ${cards}.`,
    action: (points) =>
      `Une carte Action donne ${points} points en moyenne, et parfois de la poudre de cheminette.`,
    anyCard: "Une salle commune donne la carte de votre choix.",
    match: `Un match gagné vaut ${MATCH_POINTS} points.`,
    mustPlay: "Il faut jouer un match de Quidditch pour finir l'année.",
    weak: (number) => `Il vous faut plus de PV ou de cartes avant la mission ${number}.`,
    lacksCards: (number) => `Il manque des sortilèges ou des potions à la mission ${number}.`,
    onFoot: (aim, number, steps) =>
      fr`Ensuite, pour la mission ${number} : ${aim}, à ${count(steps, "case")} de là.`,
    floo: (aim, number) =>
      fr`Ensuite, pour la mission ${number} : ${aim}, par cheminée depuis une tour.`,
    portkey: (aim, number) =>
      fr`Ensuite, pour la mission ${number} : ${aim}, par Portoloin depuis le terrain.`,
  },

  reasons: {
    sheet: (life, dice) => fr`${life} PV et ${dice} dés d'attaque.`,
    post: "Qui passera par cette tour devra le combattre.",
    mission: (points, chance) =>
      `Elle vaut ${points} points, et vous avez environ ${chance} de chances de gagner.`,
    wait: (number) => `La mission ${number} demande toute votre équipe ici.`,
    again: "Vous rejouez un tour après celui-ci.",
    laid: (number) => `La mission ${number} demande cette carte.`,
    stronger: (number) => `Cette carte vous aidera à gagner la mission ${number}.`,
    forget: (name, points) => `${name}, qui a ${points} points, perd une carte.`,
    book: "Un livre, c'est un examen à passer, qui vaut jusqu'à 20 points.",
    magic: (number) => `Sortilèges et potions vous aideront à gagner la mission ${number}.`,
    nothingLost: "L'objet que vous cédez ne sert pas plus à vos missions que celui-ci.",
    mate: "L'objet reste dans votre équipe.",
    keep: "L'objet que vous céderiez vous est plus utile.",
    prize: (name) => `Si vous gagnez, vous prenez un butin à ${name}.`,
    denied: "Votre rival en a peut-être besoin.",
    discard: "C'est la carte qui vous manquera le moins.",
    neededAgain: "Une autre de vos missions en a besoin, et vous passerez par là.",
    put: "Peu d'objets s'y trouvent : aucun rival n'en prendra beaucoup en un voyage.",
    noPrize: "Vos six objets vous sont plus utiles.",
  },
} satisfies typeof english;
