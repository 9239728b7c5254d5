export default {
  name: "Win this turn",
  brief:
    "Each side has two Victory cards. The decks are spent and your rival's hand is empty, so nothing is hidden. Find the way onto an enemy base with your three actions.",
  goal: "Take an enemy base in this turn.",
  cutOff: (): string => "The turn is over, and no base was taken.",
};
