import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/status.ts";

export default {
  sides: { dark: "Le camp des Ténèbres", heroes: "Les héros" },

  tasks: {
    gather: "Réunir 4 jetons",
    graveyard: "Aller au terrain",
    wand: "Trouver la Baguette",
    catch_harry: "Attraper Harry",
    weapon: "Trouver le crochet ou l'épée",
    horcruxes: "Détruire les Horcruxes",
    wait: "S'armer avant son retour",
    stone: "Trouver la Pierre pour Harry",
    catch_voldemort: "Harry doit croiser Voldemort",
  },

  position: {
    round: (round) => `Manche ${round}`,
    returns: (rounds) =>
      rounds > 0 ? `Retour dans ${count(rounds, "manche")}` : "Dernière avant le retour",
    meets: (rounds) =>
      rounds > 0 ? `Rencontre dans ${count(rounds, "manche")}` : "Dernière avant la rencontre",
    forecast: {
      dark: "Voldemort gagne s'il croise Harry",
      heroes: "Harry gagne s'il croise Voldemort",
      duel: "Harry contre Voldemort : un dé décide",
      none: "Harry ne craint pas Voldemort",
    },
    life: (life) => fr`${life} PV`,
    no_wand: "Harry avait la Pierre, et Voldemort l'a affronté sans la Baguette.",
    no_stone: "Voldemort avait la Baguette, et Harry l'a affronté sans la Pierre.",
    horcruxes_left: "Voldemort avait la Baguette, et il restait un Horcruxe.",
    final_roll: (winner) => fr`${winner} a gagné l'ultime lancer.`,
    resigned: "L'autre camp a abandonné.",
    destroyed: "Horcruxes détruits",
    beaten: "Mangemorts vaincus",
    rounds: "Manches",
    unfound: "Non trouvée",
  },

  refusals: {
    not_now: "Ce n'est pas possible maintenant.",
    role_taken: "Quelqu'un joue déjà ce personnage.",
    role_needed: "Il faut un joueur pour Pettigrow, et un pour Harry.",
    wrong_pawn: "Ce n'est pas à ce personnage de jouer.",
    wrong_square: "Ce n'est pas possible sur cette case.",
    wrong_target: "Il n'y a aucune cible pour cela.",
    other_side: "Ce jeton n'est pas pour ce personnage.",
    not_on_the_way: "Ce jeton n'est pas sur votre chemin.",
    two_a_turn: "On ne ramasse que deux jetons par tour.",
    not_held: "Vous n'avez pas cela.",
    no_weapon: "Il faut le crochet ou l'épée pour détruire un Horcruxe.",
    no_floo: "Vous n'avez plus de poudre de cheminette.",
    last_floo: "La dernière poudre de cheminette des héros est réservée au médaillon.",
    no_portkey: "Vous n'avez plus de Portoloin.",
    answer_first: "Répondez d'abord à l'attaque, ou encaissez-la.",
    pinned: "Il faut d'abord détruire cet Horcruxe.",
    keeps_stone: "Harry garde la Pierre.",
  },

  squares: {
    draw: (cards) => `Piochez ${cards}.`,
    gain: (life) => fr`Gagnez ${life} PV.`,
    either: "Piochez un sortilège ou une potion.",
    strike: (horcrux) => fr`Horcruxe à détruire : ${horcrux}.`,
    unarmed: "Un Horcruxe, mais il faut le crochet ou l'épée.",
    floo: "D'ici, la poudre de cheminette mène au médaillon.",
    fetch: (by, weapon) =>
      fr`D'ici, ${by === "floo" ? "la poudre de cheminette" : "un Portoloin"} mène à une arme : ${weapon}.`,
    ritual: "Avec ses quatre jetons, Pettigrow ramène Voldemort depuis ici.",
    safe: "On ne se bat pas ici.",
    nothing: "Il ne se passe rien ici.",
  },

  moments: {
    choose: ["choisissez votre personnage", "choisit son personnage"],
    roll: ["lancez pour avancer", "va lancer les dés"],
    rollAll: ["lancez pour tous vos pions", "va lancer les dés"],
    pinned: ["frappez encore l'Horcruxe", "frappe encore l'Horcruxe"],
    walk: ["choisissez une case allumée", "se déplace"],
    march: ["validez ou changez chaque trajet", "déplace le camp des Ténèbres"],
    place: ["choisissez que faire ici", "réfléchit"],
    give: ["donnez une carte, ou terminez", "réfléchit"],
    fight: ["attaquez, ou jouez une carte", "attaque"],
    answer: ["parez l'attaque, ou encaissez", "peut parer l'attaque"],
    post: ["postez les Mangemorts sur des tours", "poste les Mangemorts"],
    stone: ["posez la Pierre loin de Harry", "pose la Pierre"],
    wand: ["posez la Baguette loin de Voldemort", "pose la Baguette"],
    final: ["lancez le dernier dé", "lance le dernier dé"],
  },

  status: {
    over: "La partie est terminée.",
    fought: "Le combat est terminé.",
    order: (who, what) => fr`${who} : ${what}.`,
  },
} satisfies typeof english;
