import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "Le but",
      text: [
        "Menez vos combattants de vos bases à celles de l'adversaire. Celui qui s'y retrouve seul quitte le terrain et devient une carte Victoire. Il en faut trois pour gagner.",
      ],
    },
    decks: {
      title: "Les decks et le départ",
      points: [
        "Un deck compte exactement 30 cartes, toutes différentes. Environ 20 combattants et 10 stratégies font un bon équilibre.",
        "On peut mêler les clans, mais tous les combattants doivent alors être Multicolores.",
        "Chacun pioche 7 cartes. Qui gagne le pile ou face décide qui commence, et l'autre pioche une carte de plus.",
      ],
    },
    turn: {
      title: "Votre tour",
      text: [
        "Vous avez trois actions, à dépenser dans l'ordre de votre choix. Aucune carte n'est piochée d'office, et vous pouvez vous arrêter avant.",
      ],
      points: [
        "Piocher une carte : 1 action.",
        "Poser un combattant sur une base vide, ou jouer une stratégie : le coût inscrit dans son rond doré. Un combattant posé peut agir aussitôt.",
        "Avancer un combattant d'une case : 1 action.",
        "Attaquer l'ennemi qui partage sa case : 1 action.",
      ],
    },
    field: {
      title: "Le terrain",
      text: [
        "Depuis une base, un combattant prend le chemin d'en face ou un chemin voisin, puis le suit jusqu'à la base adverse qui le termine. Jamais il ne recule, ne partage la case d'un coéquipier ni ne saute par-dessus quelqu'un.",
      ],
    },
    fights: {
      title: "Les combats",
      points: [
        "Entrer sur la case d'un ennemi engage le combat, avec une attaque gratuite.",
        "Une attaque inflige les ATT du combattant (l'épée). Les dégâts restent, et un combattant sans PV (le cœur) est éliminé.",
        "On se bat à un contre un, et aucun des deux ne bouge avant la fin du combat.",
        "Un combattant attaque chaque ennemi une fois par tour au plus, attaque gratuite comprise.",
        "Quand votre attaque ou votre carte élimine un ennemi pendant votre tour, vous piochez une carte.",
      ],
    },
    reactions: {
      title: "Les réactions",
      text: [
        "Quand un de vos combattants est attaqué, vous pouvez jouer une carte marquée d'un bouclier avant que le coup porte. Son coût est retiré de votre prochain tour. Si elle sépare les deux combattants, l'attaque est perdue.",
        "La question vous est posée dès que vous avez une carte en main et des actions à dépenser, pour que l'attente ne trahisse rien. « Passe auto » accélère les choses.",
      ],
    },
    effects: {
      title: "Les effets Harmone",
      text: [
        "L'effet d'un combattant porte un signe qui dit quand il agit. Un « allié » est un autre de vos combattants ; celui « de tête » est le plus proche de son but, ou le premier posé en cas d'égalité.",
      ],
    },
    triggers: {
      placed: "quand il entre sur le terrain.",
      attacks: "à chaque fois, juste après les dégâts.",
      permanent: "tant qu'il est sur le terrain.",
      victory: "quand il devient une carte Victoire.",
      eliminated: "quand il part à la défausse.",
    },
    rulings: {
      title: "Points de détail",
      points: [
        "Une base gardée est un combat comme un autre : l'attaquant marque dès qu'il y est seul.",
        "Votre tour finit avec votre dernière action : jouez avant elle vos cartes de coût 0.",
        "Les actions gagnées ou perdues hors de votre tour comptent pour le suivant. Nul n'en a plus de 6.",
        "Les éliminations et leurs effets passent avant les cartes Victoire.",
        "Un deck vide n'arrête pas la partie. Quand plus personne ne peut agir, après 20 tours sans pioche, élimination ni carte Victoire, ou après 300 tours, le plus grand nombre de cartes Victoire l'emporte. À égalité, la partie est nulle.",
      ],
    },
    cards: {
      title: "Clans et cartes",
      text: [
        "Le livret n'imprime aucune carte : les quatre clans et leurs 144 cartes ont été créés pour Tablée. Si vous possédez le jeu, vous pouvez charger vos propres cartes en créant une table privée.",
      ],
    },
  },
} satisfies typeof english;
