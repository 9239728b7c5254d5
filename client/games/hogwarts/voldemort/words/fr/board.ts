import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/board.ts";

export default {
  faces: {
    horcrux: "Un Horcruxe. Un héros armé le détruit en battant le dé des Ténèbres.",
    weapon: "Qui le porte peut détruire les Horcruxes, et le garde.",
    ritual: "Un des quatre jetons que Pettigrow doit porter au terrain de Quidditch.",
    stone: "Harry doit l'avoir quand il croise Voldemort.",
    wand: "Voldemort doit l'avoir quand il croise Harry.",
    summon:
      "Avant de lancer : prenez un jeton de votre camp. Ni la Pierre, ni la Baguette, ni en un lieu lointain.",
    floo: "Depuis une tour, elle mène un héros armé au médaillon, ou à une arme lointaine.",
    portkey: "Depuis le terrain de Quidditch, il mène à l'arme du cimetière.",
  },

  fight: {
    fight: "Le premier sans PV a perdu",
    hits: (face, left) =>
      fr`Chaque dé de ${face} ou plus touche. Encore ${count(left, "carte")} au plus.`,
    dodges: ["−2 PV", "−1 PV", "−1 à l'attaquant"],
    dodge: "Puis un dé d'esquive par touche",
    duel: "L'ultime bataille",
    higher: "Le meilleur dé gagne la partie. À égalité, on relance.",
  },

  prompt: {
    walk: "Y aller",
    hide: "Poser ici",
    post: "Poster les six",
    pick: "Touchez une case allumée, ou les flèches.",
    otherWay: "Autre choix",
    take: "Ramasser",
    answer: "Parez avec une carte allumée, sans perdre votre tour.",
    noAnswer: "Aucune carte de défense, mais seul votre camp le sait.",
    suffer: "Encaisser",
    dodge: "Esquiver aux dés",
    stakes: (odds) =>
      `${odds} de chances de battre le dé des Ténèbres. Sinon, vous restez pour réessayer.`,
  },

  serves: "Sert votre mission",

  lacks: {
    life: "Vous manquez de PV. Arrêtez-vous sur des cœurs, ou à l'infirmerie.",
    locket: "Le médaillon est loin. Arrêtez-vous sur une tour : votre poudre de cheminette y mène.",
    weapon:
      "Pour le médaillon, il faut de la poudre et une arme. Trouvez-en une, ou demandez-la à un ami.",
    floo: (heroes) => fr`Vous n'avez plus de poudre pour le médaillon. Il en reste à : ${heroes}.`,
  },

  roster: { pawns: "Vos pions", all: "Tout valider", fights: "Attaque" },

  hands: { hands: "Les cartes de votre camp", play: "Jouer", give: (to) => `Donner à ${to}` },

  questions: {
    choose: "Choisissez votre personnage",
    dark: "Seul contre tous : ramenez Voldemort, puis traquez Harry.",
    heroes: "Ensemble : détruisez les six Horcruxes, puis affrontez Voldemort.",
    aim: "Choisissez la cible de la carte",
  },

  quests: "fait",
} satisfies typeof english;
