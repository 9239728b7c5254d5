export default {
  harryOnceWithout:
    "You are Harry, for once without Ron and Hermione. One Horcrux is left: the ring.",
  pettigrewHisFour:
    "Pettigrew has his four tokens. When he reaches the Quidditch pitch, Voldemort returns.",
  tapYourQuest:
    "Tap your side’s task to see where it leads on the map. Then roll two dice to move.",
  takesFangSword:
    "It takes the fang or the sword to destroy a Horcrux. Tap the fang’s square, and go.",
  ringDumbledoreOffice: "The ring is in Dumbledore’s office, close by. Roll again.",
  sevenTooFar: "Seven is too far, but you may always stop early on a named place.",
  strikeDieMust: "Strike! Your die must be higher than the dark side’s.",
  tieNotEnough: "A tie is not enough. You stay here until it breaks: strike again.",
  ringGoneBut:
    "The ring is gone, but Voldemort is back with six Death Eaters. He needs the Wand, and you the Stone.",
  chooseWhereHis: "You choose where his Wand lies. Put it as far from him as you can.",
  stoneRoll: "Now for the Stone. Roll.",
  luciusBarsWay: "Lucius bars the way. You must stop and fight any Death Eater that you meet.",
  dieMoreHits: "Each die of 4 or more hits him. He then rolls a blue dodge die for each hit.",
  threeHitsComing:
    "Three hits are coming! A defence card can answer an attack: cancel this one with Protego.",
  goDiceCard:
    "On your go, it is the dice or one card. A card cannot be dodged: finish him with Stupefy.",
  towerFlooPowder:
    "From a tower, Floo powder reaches a faraway weapon, or the locket. Try it: fetch the sword.",
  whenTheyMeet:
    "When they meet, whoever alone has his token wins. If both do, and no Horcrux is left, one die decides.",
  heNoWand: "He has no Wand yet: this is your chance. Roll.",
  goVoldemortPick: "Go to Voldemort, and pick up the Stone on the way!",
};
