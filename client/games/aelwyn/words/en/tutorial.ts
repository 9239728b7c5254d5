export default {
  heroesWinTogether:
    "Your heroes win together when a red rock seals each of the four black pillars. This one is done.",
  roundEveryHero:
    "Each round, every hero rolls a die, starting from the white cube. Roll the Tank's.",
  hexagonSaysWhat:
    "The hexagon says what the die does. This one attacks, and its ×2 doubles the Tank: put the 9 there.",
  rollHealerGo:
    "Roll for the Healer, and go next to the Tank. Help travels along the white arrows.",
  rocksChestsEvery:
    "The rocks are in chests, and every 10 points open one. Roll for the Thief, and take its ×2 chest.",
  spiritsComeThem:
    "Now the spirits come: 0 to 99 of them. For every ten that your attack leaves, each hero loses 1 life.",
  damageComingTank:
    "3 damage is coming. The Tank takes only half, and shields a hero along an arrow: tap the Healer.",
  damageAlsoCracks:
    "Each damage also cracks the tower, by a house rule. At 10 cracks a white pillar falls. Lose all four, and it is over.",
  healerPointsItself:
    "The Healer has 8 points for itself and those that its arrows reach. Accept the share-out on offer.",
  redRockSeal: "A red rock! Seal the Demon pillar with it.",
  yellowRockGuards: "A yellow rock guards a white pillar against stray dice: tap this one.",
  roundAlwaysBrings:
    "Round 2 always brings Possession, and it took the Tank! Among friends, its player would be a secret traitor.",
  bewareDieThrown: "Beware: on a 1 or a 2, a die is thrown blind across the tower. Roll…",
  struckOpenBlack:
    "It struck an open black pillar, and woke its spell: damage is doubled this round.",
  noHeroTakes:
    "No hero takes the same hexagon twice running. Have the Thief build walls: its die opens chests anywhere.",
  tankWouldNot:
    "The Tank would not fight. The coloured bar shows your odds of damage, and they are poor: roll, and hope.",
  whatLuckHealer: "What luck! Now the Healer can spend all its healing on a cure. Free the Tank.",
  anotherRedRock: "Another red rock: seal a third pillar.",
  redRockLeft:
    "One red rock is left to find. The black one would call a spell, unless you gave up a white pillar.",
  thiefWallsWill: "Each of the Thief's walls will stop 1 damage: back to its chest!",
  pointsOpenTwo: "22 points open two chests. Add the Tank's die on another chest, to reach 30.",
  heroWhoRests: "A hero who rests takes no damage and regains 1 life. Let the Healer rest.",
  noAttackTower:
    "With no attack the tower will suffer, but three chests may win it all. Face the last wave!",
};
