export default {
  harryLateYear:
    "You are Harry, late in the year. It ends when someone has three missions and 321 points, and the most points win.",
  thirdSecretMission:
    "Your third secret mission is worth 200: bring the fang and the diary to the Chamber of Secrets.",
  tapYourMission:
    "Tap the mission to see what it lacks, and show it on the map. Then roll your two dice.",
  starredSquareServes:
    "A starred square serves a mission. Go to this one: you pick up the fang on the way, and draw a spell.",
  holdPotionsBook: "You hold a Potions book. In its classroom, it passes an exam worth 20 points.",
  rollPotionsClass: "Roll for the Potions class.",
  rolledButMay:
    "You rolled 8, but you may stop early on any named place. Take the Elder Wand as you pass.",
  heartSquaresGive:
    "Heart squares give life, up to 10 by a house rule. So a great foe takes spells and potions too.",
  someObjectsLie:
    "Some objects lie in faraway places. From any tower, Floo powder takes you there and back.",
  rivalDiaryClose: "Your rival has the diary, and is close by. Roll!",
  playerWayStops:
    "A player on your way stops you, and you fight: one die each, until someone loses two rolls.",
  winnerTakesObject: "The winner takes an object, a token or a card. Take the diary.",
  missionTurnedGreen: "Your mission has turned green: you have both objects. Roll.",
  redPennantMarks: "The red pennant marks your mission’s place. Go there.",
  buttonGivesOdds: "The button gives your odds. Start the mission, and face Tom Riddle.",
  specialObjectServes: "A special object serves once. The Elder Wand adds an attack die.",
  attackHisResistance:
    "Attack. His resistance is 5, so each 5 or 6 hits, and Harry’s sixes count twice.",
  attackCardReplaces:
    "An attack card replaces your dice. He is immune to spells, so finish him with this potion.",
  heStrikesAfter:
    "He strikes after each attack, even as he falls, and you would fall too. Answer with a defence card.",
  putObjectsBack:
    "Put the objects back on the map. By a house rule the round is then finished, so Draco has one last turn.",
};
