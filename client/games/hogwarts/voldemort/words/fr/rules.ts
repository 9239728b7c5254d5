import { fr } from "#client/ui/typography.ts";
import { COUNTDOWN_ROUNDS, HEAD_START } from "#shared/games/hogwarts/voldemort/content/limits.ts";
import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "Deux camps",
      text: [
        "Un joueur est Peter Pettigrow, puis Lord Voldemort avec six Mangemorts. Les autres sont Harry, Ron et Hermione, qui gagnent ou perdent ensemble.",
        "La partie s'achève quand Harry et Voldemort se rencontrent. Tout ce qui précède décide qui sera prêt. Sous la carte, deux bannières disent ce qui manque à chaque camp : touchez-en une pour voir où.",
      ],
    },
    moving: {
      title: "Se déplacer",
      points: [
        "Pettigrow commence. Lui et chaque Mangemort lancent un dé ; les héros et Voldemort en lancent deux.",
        "Avancez de tout le lancer, sans demi-tour. Vous pouvez vous arrêter avant sur tout lieu nommé.",
        "Ramassez au passage les jetons de votre camp, deux par tour au plus.",
        "À l'arrivée, piochez les sortilèges ou potions indiqués, ou gagnez les PV. Une salle commune donne un sortilège ou une potion. Les cases Livre, Action, Événement et Duel ne font rien.",
        "Sur une même case, les héros peuvent se donner jetons et cartes, avant ou après leur déplacement.",
      ],
    },
    ritual: {
      title: "La quête de Pettigrow",
      text: [
        "Pettigrow réunit ces quatre jetons et les porte au terrain de Quidditch, qui mène au cimetière. D'ici là, personne ne se bat.",
      ],
    },
    horcruxes: {
      title: "Les six Horcruxes",
      text: [
        "Un héros qui porte le crochet ou l'épée et s'arrête sur un Horcruxe lance un dé contre celui des Ténèbres. S'il fait plus, l'Horcruxe est détruit et Voldemort perd 1 PV. Sinon, il reste sur place et réessaie au tour suivant.",
        "Le médaillon est au Ministère : arrêtez-vous sur une tour et utilisez votre poudre de cheminette. Vous revenez à la tour une fois qu'il est détruit.",
      ],
    },
    rebirth: {
      title: "Le retour",
      text: [
        "Voldemort remplace Pettigrow et poste six Mangemorts sur des tours. Il pose la Pierre de Résurrection où il veut, puis Harry pose de même la Baguette de Sureau. Il faut désormais la Pierre à Harry, et la Baguette à Voldemort.",
        "À son tour, le camp des Ténèbres lance pour tous ses pions et déplace chacun d'eux. Voldemort ne gagne jamais de PV.",
      ],
    },
    fights: {
      title: "Les combats",
      points: [
        "Un héros et un Mangemort qui se croisent s'arrêtent et se battent. Celui qui arrive attaque d'abord, puis chacun son tour.",
        "Chaque dé d'attaque qui atteint la résistance de la cible touche. La cible lance un dé d'esquive par touche.",
        "Une carte d'attaque remplace les dés et ne s'esquive pas. Chacun joue trois cartes au plus.",
        "Un Mangemort sans PV quitte le jeu. Un héros retourne au départ avec 1 PV, et peut aussitôt se battre à nouveau.",
        "Voldemort n'affronte que Harry.",
      ],
    },
    meeting: {
      title: "La rencontre finale",
      points: [
        "Si un seul des deux a son jeton, il gagne.",
        "Si les deux l'ont et qu'il reste un Horcruxe, Voldemort gagne.",
        "Si les deux l'ont et que les six sont détruits, chacun lance un dé : le meilleur gagne, et on relance à égalité.",
        "Si aucun ne l'a, ils s'ignorent.",
      ],
    },
    rulings: {
      title: "Précisions",
      points: [
        "Ron et Hermione peuvent porter la Pierre, mais elle ne compte qu'entre les mains de Harry, qui la garde. Seul Voldemort peut prendre la Baguette.",
        "Accio n'attire ni la Pierre ni la Baguette. Les jetons ne donnent aucun bonus en combat.",
        "Chaque camp voit toutes ses cartes. Le plateau, les valeurs des fiches et la plupart des cartes sont de notre invention.",
      ],
    },
    house: { title: "Règles maison" },
    sheets: { title: "Les personnages" },
    cards: { title: "Sortilèges et potions" },
  },

  readings: {
    corrected: {
      horcruxes: [
        "Le crochet et l'épée peuvent se trouver en un lieu lointain. Arrêtez-vous sur une tour et dépensez votre poudre, ou sur le terrain et dépensez votre Portoloin pour le cimetière : vous prenez l'arme et revenez.",
      ],
      fights: [
        "À votre tour, lancez les dés ou jouez une carte, jamais les deux.",
        "Quand une attaque vous touche, une carte de défense peut y répondre avant l'esquive. Une protection l'annule, un soin rend d'abord ses PV. Vous gardez votre tour.",
        "La question vous est posée dès que vous avez une carte, quelle qu'elle soit : votre adversaire n'en apprend rien.",
      ],
      rulings: [
        "On ne voyage que pour une arme ou le médaillon. La dernière poudre des héros est réservée au médaillon, et l'épée d'un héros seul est accessible à pied.",
        "La case départ n'est pas un refuge.",
      ],
    },
    plain: {
      horcruxes: [],
      fights: ["Une carte de défense peut précéder chacune de vos attaques."],
      rulings: [
        "La poudre de cheminette ne mène qu'à un Horcruxe que vous pouvez attaquer, et les Portoloins ne servent pas.",
        "On ne se bat pas sur la case départ, mais elle ne cache pas Harry à Voldemort.",
      ],
    },
  },

  houseRules: {
    allHeroes: ["À moins de quatre, qui joue Harry joue aussi les héros que personne n'a choisis."],
    headStart: [
      fr`À moins de trois héros : par héros absent, ${HEAD_START.horcruxes} Horcruxes sont déjà détruits et les autres ont ${HEAD_START.life} PV de plus.`,
    ],
    countdowns: [
      `${COUNTDOWN_ROUNDS} manches après la chute du dernier Horcruxe, Voldemort revient quoi qu'il arrive.`,
      `Dès que Harry a la Pierre ou Voldemort la Baguette, ils se rencontrent au plus tard ${COUNTDOWN_ROUNDS} manches après.`,
    ],
  },
} satisfies typeof english;
