import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type english from "../en/status.ts";

export default {
  position: {
    round: (round) => `Manche ${round}.`,
    pupil: (who, place, life, points) =>
      fr`${who} : ${place}, ${life} PV, ${count(points, "point")}.`,
    holds: (objects) => fr`Porte : ${objects}.`,
    foe: (name, life) => fr`L'adversaire est ${name}, avec ${life} PV.`,
  },

  refusals: {
    pupil_taken: "Quelqu'un joue déjà cet élève.",
    not_a_free_tower: "Il faut une tour libre à chaque Mangemort.",
    not_in_hand: "Cette carte n'est pas dans votre main.",
    not_held: "Cet objet n'est pas disponible.",
    not_there: "Cet objet n'est pas sur votre chemin.",
    two_objects_a_turn: "Vous pouvez ramasser deux objets par tour.",
    six_objects: "Vous portez six objets au plus : laissez-en un en échange.",
    needless_swap: "Vous avez de la place, donc rien à laisser.",
    no_token: "Vous n'avez pas de jeton pour ce voyage.",
    wrong_square: "Ce n'est pas possible sur cette case.",
    wrong_target: "Cette cible n'est pas permise.",
    not_your_mission: "Ce n'est pas l'une de vos missions.",
    objects_missing: "Il vous manque des objets de la mission.",
    cards_missing: "Il vous manque des cartes de la mission.",
    team_missing: "Toute l'équipe doit être sur le lieu de la mission.",
    nobody_to_wait_for: "Il n'y a plus personne à attendre.",
    needed_for_mission: "La mission a besoin de cet objet.",
    immune: "Cet adversaire est immunisé contre cette carte.",
    answer_first: "Une attaque arrive : répondez-y, ou encaissez-la.",
    no_such_death_eater: "Ce Mangemort n'est pas dans le château.",
    nothing_to_take: "Il n'y a rien de tel à prendre.",
    must_choose: "Choisissez votre butin.",
  },

  effects: {
    start: "On ne se bat pas ici.",
    action: "Retournez une carte Action.",
    event: "Retournez un Événement, pour tous.",
    duel: "Un duel, pour trois cartes.",
    tower: "La poudre de cheminette s'utilise ici.",
    classroom: "Un examen, avec le bon livre.",
    "common-room": "Piochez au choix, ou proposez un troc.",
    pitch: "Jouez au Quidditch, ou prenez un Portoloin.",
  },

  squares: {
    start: "On n'y croise pas un pion qui n'en est pas encore parti.",
    limit: `Sans dépasser ${LIFE_LIMIT}.`,
  },

  yours: {
    choose: "Choisissez votre élève.",
    post: "Placez un Mangemort sur une tour.",
    start: "À vous : lancez les dés.",
    walk: "Touchez une case allumée.",
    flee: "Fuyez de cinq cases : touchez-en une.",
    meet: "Choisissez qui affronter.",
    pick: "Choisissez le Mangemort de votre rival.",
    place: "Votre tour se termine.",
    barter: "On vous propose un troc.",
    fight: "Attaquez aux dés, ou jouez une carte.",
    spoils: "Victoire : prenez votre butin.",
    forfeit: (left) => fr`Duel perdu : défaussez ${count(left, "carte")}.`,
    put: "Replacez l'objet utilisé sur la carte.",
    over: "L'année scolaire est terminée.",
  },

  offers: {
    mission: "Vous pouvez tenter votre mission ici.",
    wait: "Attendez ici votre équipe, ou repartez.",
    draw: "Salle commune : piochez une carte.",
    challenge: "Un match de Quidditch vaut 40 points.",
    travel: "Visitez un lieu lointain, ou finissez le tour.",
  },

  reports: {
    choose: (name) => `${name} choisit son élève.`,
    clash: "Combat : un dé chacun.",
    cloak: "Combattez, ou fuyez sous la Cape.",
    runner: "Vous jouez le Mangemort : attaquez !",
    answer: "Jouez une défense, ou encaissez le coup.",
    picking: (name) => `${name} choisit le Mangemort.`,
    fight: (name) => `${name} combat.`,
    other: (name) => `${name} joue.`,
  },
} satisfies typeof english;
