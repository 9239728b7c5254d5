export default {
  rules: {
    goal: {
      title: "The goal",
      text: [
        "Four pairs of Pokémon team up against one giant Boss. You all win when your damage reaches its HP. You all lose at the fourth knock-out.",
        "With fewer than four players, some play several pairs.",
      ],
    },
    teams: {
      title: "Teams and level",
      text: [
        "Each pair has an Active Pokémon, which fights, and one on the Bench. Take the highest damage printed in each pair and add the four numbers: that sets the Boss’s level.",
      ],
      points: [
        "Under 400: level 1. Under 250 the raid is hard to win.",
        "From 400 to 590: level 2.",
        "600 or more: level 3.",
      ],
    },
    ignoreText: "At this table only the printed numbers count: texts and abilities do nothing.",
    fixedLevel: (level: number) => `At this table the level is ${level}, whatever the total.`,
    roster:
      "In the campaign, you pick among the creatures won before this Boss, each for one pair only.",
    drawn: "No ploy comes twice in three rounds.",
    inOrder: "A Boss of the campaign always plays its ploys in the same order.",
    ploys: {
      title: "The Boss’s ploys (house rule)",
      text: [
        "The rulebook has no ploys. With this house rule, the Boss announces one as each round begins, and shows the next one too. Cindrake and Mossmoth then have figures of their own.",
      ],
      points: [
        "A ploy’s blow lands as the Boss’s turn begins, before its cards, on whoever stands there then.",
        "Guards and armour soften a blow, but not the spikes or the quicksand.",
        "A blow spares a Pokémon that has just come back from a knock-out.",
      ],
    },
    turn: {
      title: "The players’ turn",
      text: ["The pairs play in order, from 1 to 4. There is no Energy: every attack is free."],
      points: [
        "You may retreat: your two Pokémon swap places, and keep their damage.",
        "You may use each ability once.",
        "Then attack. Whatever its text asks is done if it can be, and ignored if not.",
        "A pair has one GX attack for the whole game.",
      ],
    },
    boss: {
      title: "The Boss’s turn",
      text: [
        "A card is drawn: it names an attack, and the pair whose Active Pokémon takes it. If it says to draw again, another follows, up to the Boss’s limit.",
        "With the Weakness option, a Pokémon that is weak to the Boss’s type takes double, and one that resists it takes less.",
      ],
    },
    cheers: {
      title: "Knock-outs and cheers",
      text: [
        "A Pokémon whose damage reaches its HP is knocked out, and cannot be attacked. At the start of the players’ next turn it draws a cheer, which is all that its pair does. It comes back unhurt at the end of that turn.",
      ],
    },
    rulings: {
      title: "Rulings",
      points: [
        "The count of knock-outs never goes down. The fourth loses at once, even by the attack that would have won.",
        "A card aimed at a knocked-out Pokémon is replaced, and does not count toward the limit. An empty deck is reshuffled.",
        "A Pokémon knocked out in the players’ turn, Active or benched, cheers in their next turn.",
        "The Boss has no Weakness, Resistance or retreat cost, and takes no special condition.",
        "Bench damage, and “your Pokémon” on a card, concern your own pair only.",
        "An effect that lasts ends when its Pokémon leaves the Active Spot.",
        "Whoever draws a cheer chooses who gets it. The 50 more is added before doubling.",
        "A pair passes only if it cannot attack.",
      ],
    },
    cards: {
      title: "The cards",
      text: [
        "The first three are the cards that the rulebook names. The practice creatures are our own. The figures of Drednaw as a Boss, and of the two decks, are second-hand.",
      ],
    },
  },
};
