export default {
  runFighterInto:
    "Run a fighter into a red base and it becomes a Victory card. Three win the game, and today you each start with one.",
  goldBeadsThree: "These gold beads are your three actions for the turn.",
  tapSalamanderThen: "Tap Salamander, then your base. Its gold circle says that it costs 1 action.",
  canMoveOnce:
    "It can move at once, for 1 action. From a base it may take the next lane: go to the middle one.",
  keepsLaneMove: "Now it keeps to its lane. Move again: your last action ends the turn.",
  penguinBarsWay:
    "A penguin bars the way. The sword is its attack, and the heart the damage that it can take.",
  moveOntoStarting: "Move onto it. Starting a fight gives you a free attack.",
  hpLeftNeither:
    "It has 1 HP left. Neither can move now, and a fighter attacks each foe only once a turn.",
  noCardComes: "No card comes for free. Tap your deck to draw one, for 1 action.",
  strategyThrowFireball:
    "A strategy! Throw Fireball at the penguin. Eliminating a foe in your turn also draws you a card.",
  baseAheadEmpty: "The base ahead is empty. Step onto it for your second Victory card.",
  guardBaseAgainst:
    "Guard your base against the bear with Fire Archer. Her effect fires as she is placed: aim it at him.",
  bearAttacksCard:
    "The bear attacks! A card with a shield is a reaction, played before the blow: play Backfire.",
  heFellBefore:
    "He fell before he could strike. A reaction is paid from your next turn, so you have only two actions.",
  runTwoSquares:
    "Run two squares with your archer. In a real game, one tap on the far square does it.",
  guardStandsBase:
    "A guard stands on that base. Run on and fight it: you score once you are alone there.",
  armourHeldBut: "Its armour held, but damage stays. You may stop early: end your turn.",
  askedEvenNo: "You are asked even with no reaction in hand, so that nobody can tell. Pass.",
  attackActionTap: "Attack for 1 action: tap your archer, then the guard, and win.",
};
