import type english from "../en/tutorial.ts";

export default {
  harryOnceWithout:
    "Vous êtes Harry, pour une fois sans Ron ni Hermione. Il reste un Horcruxe : la bague.",
  pettigrewHisFour:
    "Pettigrow a ses quatre jetons. Dès qu'il atteint le terrain de Quidditch, Voldemort revient.",
  tapYourQuest:
    "Touchez la mission de votre camp pour la voir sur la carte. Puis lancez deux dés pour avancer.",
  takesFangSword:
    "Il faut le crochet ou l'épée pour détruire un Horcruxe. Touchez la case du crochet, et allez-y.",
  ringDumbledoreOffice: "La bague est tout près, dans le bureau de Dumbledore. Relancez.",
  sevenTooFar: "Sept, c'est trop, mais on peut toujours s'arrêter avant sur un lieu nommé.",
  strikeDieMust: "Frappez ! Votre dé doit dépasser celui des Ténèbres.",
  tieNotEnough: "L'égalité ne suffit pas. Vous restez ici jusqu'à ce qu'il cède : frappez encore.",
  ringGoneBut:
    "La bague est détruite, mais Voldemort revient avec six Mangemorts. Il lui faut la Baguette, et à vous la Pierre.",
  chooseWhereHis: "C'est vous qui placez sa Baguette. Posez-la le plus loin possible de lui.",
  stoneRoll: "En route vers la Pierre. Lancez.",
  luciusBarsWay: "Lucius barre le passage. Face à un Mangemort, il faut s'arrêter et se battre.",
  dieMoreHits:
    "Chaque dé de 4 ou plus le touche. Il lance ensuite un dé bleu d'esquive par touche.",
  threeHitsComing:
    "Trois touches arrivent ! Une carte de défense peut répondre à une attaque : annulez-la avec Protego.",
  goDiceCard:
    "À votre tour, c'est les dés ou une carte. Une carte ne s'esquive pas : achevez-le avec Stupéfix.",
  towerFlooPowder:
    "Depuis une tour, la poudre de cheminette mène à une arme lointaine, ou au médaillon. Allez chercher l'épée.",
  whenTheyMeet:
    "À leur rencontre, le seul à avoir son jeton gagne. Si les deux l'ont, sans Horcruxe, un dé décide.",
  heNoWand: "Il n'a pas encore la Baguette : c'est votre chance. Lancez.",
  goVoldemortPick: "Foncez sur Voldemort, en ramassant la Pierre au passage !",
} satisfies typeof english;
