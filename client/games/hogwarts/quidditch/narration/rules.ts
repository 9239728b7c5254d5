import { translated } from "#client/ui/language.ts";

export const CHAPTERS = translated(
  {
    match: {
      title: "A Quidditch match",
      text: [
        "A match has two phases. First score two goals, each of which draws a card. Then race your seeker round the pitch: whoever catches the Golden Snitch wins.",
        "Each team has a keeper (shield), two beaters (bat) and three chasers (broom). The red ball is the Quaffle, and the black ones are Bludgers.",
      ],
    },
    placing: {
      title: "The line-up",
      text: [
        "Each side places its players in turn, or keeps the usual line-up with one tap. Then each rolls a die, and the higher starts.",
      ],
      points: [
        "The keeper: on one of the three hoops.",
        "The two beaters: on the pale line in front of the hoops.",
        "The three chasers: on the next two rows.",
      ],
    },
    fixed: {
      title: "The line-up",
      text: [
        "At this table both teams start as in the picture. Each rolls a die, and the higher starts.",
      ],
    },
    goals: {
      title: "First phase: two goals",
      text: ["Two dice give you your actions for the turn. Spend them on any of your players."],
      points: [
        "Fly: one action a square, around opponents. A chaser picks up a loose Quaffle on the way. The keeper stays in its zone, and nobody else goes in.",
        "Pass: one action for each square between the Quaffle and one of your chasers. Tap that chaser, then Pass here.",
        "Steal: fly a chaser through the chaser that holds the Quaffle, on to an empty square, for one more action.",
        "Shoot: one action, from the pale line in front of the hoops. You each roll a die, and the keeper saves on equal or higher. The keeper then has the Quaffle.",
        "Bludger: a beater that lands on one hits it in a straight line, as far as one die. An opponent in its way rolls, and is out on 1, 2 or 3.",
        "With the keeper out, every shot scores. Knocking out all three chasers also wins this phase.",
      ],
    },
    race: {
      title: "Second phase: the Snitch",
      text: [
        "The winner of the first phase rolls first. Your seeker flies as far as two dice, and then you may play one card. The first to finish the lap of 24 squares wins.",
      ],
    },
    rulings: {
      title: "Quidditch rulings",
      points: [
        "A player may fly past a teammate, but not stop on one.",
        "A Quaffle still with the keeper at the end of that side’s turn goes to the shooting line. So does a Bludger that stops in a keeper’s zone.",
        "A Bludger passes teammates and whoever dodges, and stops on whoever it knocks out.",
        "A beater may not stop on a loose Quaffle. Nobody steals from a keeper.",
        "The cards’ numbers, and all but three of the cards, are ours.",
      ],
    },
  },
  {
    match: {
      title: "Un match de Quidditch",
      text: [
        "Un match se joue en deux phases. Marquez d'abord deux buts, qui font chacun piocher une carte. Lancez ensuite votre attrapeur autour du terrain : qui attrape le Vif d'or gagne.",
        "Chaque équipe a un gardien (bouclier), deux batteurs (batte) et trois poursuiveurs (balai). La balle rouge est le Souafle, les noires sont les Cognards.",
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
);
