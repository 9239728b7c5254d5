import type english from "../en/rules.ts";

export default {
  rules: {
    match: {
      title: "Un match de Quidditch",
      text: [
        "Un match se joue en deux phases. Marquez d'abord deux buts, qui font chacun piocher une carte. Lancez ensuite votre attrapeur autour du terrain : qui attrape le Vif d'or gagne.",
        "Chaque équipe a un gardien (gros gants), deux batteurs (batte) et trois poursuiveurs (penchés en avant). La balle rouge est le Souafle, les noires sont les Cognards.",
      ],
    },
    placing: {
      title: "Le placement",
      text: [
        "Chaque équipe place ses joueurs à son tour, ou garde d'un geste le placement habituel. Chacun lance ensuite un dé, et le plus fort commence.",
      ],
      points: [
        "Le gardien : sur l'un des trois anneaux.",
        "Les deux batteurs : sur la ligne claire, devant les anneaux.",
        "Les trois poursuiveurs : sur les deux rangées suivantes.",
      ],
    },
    fixed: {
      title: "Le placement",
      text: [
        "À cette table, les deux équipes partent comme sur l'image. Chacun lance un dé, et le plus fort commence.",
      ],
    },
    goals: {
      title: "Première phase : deux buts",
      text: ["Deux dés donnent vos actions du tour. Répartissez-les entre vos joueurs."],
      points: [
        "Voler : une action par case, en contournant les adversaires. Un poursuiveur ramasse au passage le Souafle libre. Le gardien reste dans sa zone, où nul autre n'entre.",
        "Passer : une action par case entre le Souafle et l'un de vos poursuiveurs. Touchez-le, puis « Passer ici ».",
        "Prendre le Souafle : votre poursuiveur traverse la case de celui qui le porte, jusqu'à une case vide, pour une action de plus.",
        "Tirer : une action, depuis la ligne claire devant les anneaux. Chacun lance un dé, et le gardien arrête le tir s'il fait autant ou plus. Il relance ensuite.",
        "Cognard : un batteur qui s'y pose l'envoie en ligne droite, de la valeur d'un dé. Un adversaire sur son chemin lance un dé, et sort sur 1, 2 ou 3.",
        "Sans gardien, tous les tirs entrent. Éliminer les trois poursuiveurs fait aussi gagner cette phase.",
      ],
    },
    race: {
      title: "Seconde phase : le Vif d'or",
      text: [
        "Le gagnant de la première phase commence. Votre attrapeur avance de deux dés, puis vous pouvez jouer une carte. Le premier à boucler le tour de 24 cases gagne.",
      ],
    },
    rulings: {
      title: "Précisions sur le Quidditch",
      points: [
        "Un joueur peut dépasser un coéquipier, mais pas s'arrêter sur sa case.",
        "Un Souafle que le gardien tient encore à la fin de son tour revient sur la ligne de tir, comme un Cognard arrêté dans la zone du gardien.",
        "Un Cognard dépasse les coéquipiers et ceux qui esquivent, et s'arrête sur celui qu'il élimine.",
        "Un batteur ne s'arrête pas sur le Souafle libre. On ne prend pas le Souafle au gardien.",
        "Le nombre des cartes, et toutes les cartes sauf trois, sont de notre invention.",
      ],
    },
  },
} satisfies typeof english;
