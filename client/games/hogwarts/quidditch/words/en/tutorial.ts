export default {
  playRedTeam:
    "You play the red team, in pointed hats. Score two goals, then catch the Snitch to win.",
  beforeMatchMay:
    "Before a match you may move your players about your camp. This line-up is a good one: tap Ready.",
  twoDiceGive:
    "Two dice give you your actions for the turn. Each square that a player flies costs one.",
  onlyChasersCarry:
    "Only chasers, who lean forward, carry the Quaffle. Tap this one, then the red ball.",
  flyPaleLine:
    "Fly to the pale line in front of the hoops. Going around an opponent costs one more.",
  shootRollDie: "Shoot! You each roll a die, and the keeper saves on equal or higher.",
  goalGoalDraws: "Goal! Each goal draws a card, which you keep for the race to the Snitch.",
  beatersBatKnock: "Beaters, with the bat, knock players out. Fly this one to the black Bludger.",
  aimTheirChaser:
    "Aim at their chaser. The Bludger flies one die, and its target dodges only on 4, 5 or 6.",
  outNeedNot: "Out! You need not spend every action: end your turn.",
  stealQuaffleTap:
    "Steal the Quaffle: tap your chaser, then theirs, then the square to come out on.",
  passCostsAction:
    "A pass costs an action a square. Tap your chaser on the shooting line, and pass.",
  shootAgainSecond: "Shoot again. A second goal wins the first phase.",
  seekersRaceRound: "Now the seekers race round the pitch, 24 squares. You roll first.",
  afterRollMay: "After your roll you may play one card. Speed up!",
  theyRightBehind: "They are right behind you. Roll again.",
  someCardsPush: "Some cards push the other seeker back.",
  fiveSquaresGo: "Five squares to go. Catch the Snitch!",
};
