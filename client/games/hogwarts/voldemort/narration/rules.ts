import { translated } from "#client/ui/language.ts";

export const CHAPTERS = translated(
  {
    goal: {
      title: "Two sides",
      text: [
        "One player is Peter Pettigrew, and later Lord Voldemort with six Death Eaters. The others are Harry, Ron and Hermione, who win or lose together.",
        "The game ends when Harry and Voldemort meet. All that comes before decides who is ready for it. The two banners under the map say what each side still needs: tap one to see where.",
      ],
    },
    moving: {
      title: "Moving",
      points: [
        "Pettigrew begins. He and each Death Eater roll one die; the heroes and Voldemort roll two.",
        "Move the whole roll, without turning back. You may stop early on any named place.",
        "Pick up your own side’s tokens as you pass, two a turn at most.",
        "Where you stop, draw the spells or potions shown, or gain the life. A common room gives a spell or a potion. Book, Action, Event and Duel squares do nothing.",
        "Heroes on one square may hand each other tokens and cards, before or after moving.",
      ],
    },
    ritual: {
      title: "Pettigrew’s errand",
      text: [
        "Pettigrew gathers these four tokens and takes them to the Quidditch pitch, which leads to the graveyard. Until then nobody fights.",
      ],
    },
    horcruxes: {
      title: "The six Horcruxes",
      text: [
        "A hero who carries the fang or the sword and stops on a Horcrux rolls one die against the dark side’s. A higher die destroys it, and Voldemort loses 1 life. Otherwise the hero stays there and tries again next turn.",
        "The locket is at the Ministry: stop on any tower and use your Floo powder. You come back to the tower once it is destroyed.",
      ],
    },
    rebirth: {
      title: "The return",
      text: [
        "Voldemort takes Pettigrew’s place and posts six Death Eaters on towers. He puts the Resurrection Stone where he likes, then Harry does the same with the Elder Wand. Harry now needs the Stone, and Voldemort the Wand.",
        "On its turn the dark side rolls for all its pawns and moves each one. Voldemort never gains life.",
      ],
    },
    fights: {
      title: "Fights",
      points: [
        "A hero and a Death Eater who cross paths must stop and fight. Whoever arrives attacks first, then they take turns.",
        "Each attack die that reaches the target’s resistance hits. The target rolls a dodge die for each hit.",
        "An attack card replaces the dice and cannot be dodged. Each fighter may play three cards in all.",
        "A Death Eater out of life leaves the game. A hero goes back to the start with 1 life, and may fight again at once.",
        "Voldemort fights nobody but Harry.",
      ],
    },
    meeting: {
      title: "The last meeting",
      points: [
        "If only one of the two holds his token, he wins.",
        "If both do and a Horcrux is left, Voldemort wins.",
        "If both do and all six are destroyed, each rolls one die: the higher wins, and a tie is rolled again.",
        "If neither does, they pass each other.",
      ],
    },
    rulings: {
      title: "Rulings",
      points: [
        "Ron and Hermione may carry the Stone, but it counts only in Harry’s hands, and he keeps it. Only Voldemort can take the Wand.",
        "Accio calls neither the Stone nor the Wand. Tokens give no bonus in a fight.",
        "Each side sees all of its own cards. The map, the sheets’ figures and most cards are our own.",
      ],
    },
    house: { title: "House rules" },
    sheets: { title: "The wizards" },
    cards: { title: "Spells and potions" },
  },
  {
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
);
