export default {
  rules: {
    goal: {
      title: "The goal",
      text: [
        "Run your fighters from your bases to your opponent’s. Each one that stands alone on an enemy base leaves the field as a Victory card, and the first player with three wins.",
      ],
    },
    decks: {
      title: "Decks and the start",
      points: [
        "A deck has exactly 30 different cards. About 20 fighters and 10 strategies works well.",
        "Clans can be mixed, but then every fighter must be Multicolour.",
        "Each player draws 7 cards. The toss’s winner chooses who starts, and the other draws one more.",
      ],
    },
    turn: {
      title: "Your turn",
      text: [
        "You have three actions, to spend in any order. No card is drawn for free, and you may stop early.",
      ],
      points: [
        "Draw a card: 1 action.",
        "Place a fighter on an empty base, or play a strategy: the cost in its gold circle. A new fighter can act at once.",
        "Move a fighter one square forward: 1 action.",
        "Attack the foe on your fighter’s square: 1 action.",
      ],
    },
    field: {
      title: "The field",
      text: [
        "From a base, a fighter takes the lane ahead or one beside it, and then keeps to that lane as far as the enemy base at its end. It never goes back, shares a square with a teammate or jumps over anyone.",
      ],
    },
    fights: {
      title: "Fights",
      points: [
        "Moving onto a foe starts a fight, and attacks it for free.",
        "An attack deals the fighter’s ATK (the sword). Damage stays, and a fighter with no HP (the heart) left is eliminated.",
        "A fight is one against one, and neither fighter can move until it ends.",
        "A fighter attacks each foe once a turn at most, the free attack included.",
        "When your attack or card eliminates a foe in your own turn, you draw a card.",
      ],
    },
    reactions: {
      title: "Reactions",
      text: [
        "When one of your fighters is attacked, you may play one card marked with a shield before the blow lands. Its cost comes off your next turn. If it parts the two fighters, the attack is lost.",
        "You are asked whenever you hold a card and have actions to spend, so that waiting gives nothing away. “Auto-pass” makes it quicker.",
      ],
    },
    effects: {
      title: "Harmone effects",
      text: [
        "A fighter’s effect shows a sign that says when it works. “Ally” means one of your other fighters, and “foremost” the nearest to its goal, or the first placed in a tie.",
      ],
    },
    triggers: {
      placed: "as it comes onto the field.",
      attacks: "each time, just after the damage.",
      permanent: "for as long as it is on the field.",
      victory: "as it becomes a Victory card.",
      eliminated: "as it goes to the discards.",
    },
    rulings: {
      title: "Fine points",
      points: [
        "A guarded base is a fight like any other: the attacker scores once it is alone there.",
        "Your turn ends with your last action, so play cards of cost 0 before it.",
        "Actions gained or lost outside your turn count for your next one. Nobody holds more than 6.",
        "Eliminations and their effects come before Victory cards.",
        "An empty deck does not end the game. When neither player can act, after 20 turns with no draw, elimination or Victory card, or after 300 turns, most Victory cards wins. Equal is a draw.",
      ],
    },
    cards: {
      title: "Clans and cards",
      text: [
        "The rulebook prints no cards, so the four clans and their 144 cards were made for Tablée. If you own the game, you can load your own cards when you make a private table.",
      ],
    },
  },
};
