export default {
  rules: {
    match: {
      title: "A Quidditch match",
      text: [
        "A match has two phases. First score two goals, each of which draws a card. Then race your seeker round the pitch: whoever catches the Golden Snitch wins.",
        "Each team has a keeper (big gloves), two beaters (bat) and three chasers (who lean forward). The red ball is the Quaffle, and the black ones are Bludgers.",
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
};
