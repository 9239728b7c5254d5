import type english from "../en/tutorial.ts";

export default {
  harryLateYear:
    "Vous êtes Harry, en fin d'année. Elle finit quand quelqu'un a trois missions et 321 points. Le meilleur score gagne.",
  thirdSecretMission:
    "Votre troisième mission secrète vaut 200 : portez le crochet et le journal à la Chambre des Secrets.",
  tapYourMission:
    "Touchez la mission pour voir ce qui lui manque, puis où aller. Lancez ensuite vos deux dés.",
  starredSquareServes:
    "Une case étoilée sert une mission. Allez à celle-ci : vous ramassez le crochet en chemin, et piochez un sortilège.",
  holdPotionsBook:
    "Vous avez un livre de potions. Dans sa salle de cours, il vaut un examen à 20 points.",
  rollPotionsClass: "Lancez les dés, direction le cours de Potions.",
  rolledButMay:
    "Vous avez fait 8, mais on peut s'arrêter sur tout lieu nommé. Prenez la Baguette de Sureau au passage.",
  heartSquaresGive:
    "Les cases cœur donnent des PV, jusqu'à 10 par une règle maison. Un grand adversaire demande donc aussi des cartes.",
  someObjectsLie:
    "Certains objets sont dans des lieux lointains. D'une tour, la poudre de cheminette offre l'aller-retour.",
  rivalDiaryClose: "Votre rival a le journal, et il est tout près. Lancez !",
  playerWayStops:
    "Un joueur sur votre chemin vous arrête, et c'est le combat : un dé chacun, jusqu'à deux lancers perdus.",
  winnerTakesObject: "Le gagnant prend un objet, un jeton ou une carte. Prenez le journal.",
  missionTurnedGreen: "Votre mission est passée au vert : vous avez ses deux objets. Lancez.",
  redPennantMarks: "Le fanion rouge marque le lieu de votre mission. Allez-y.",
  buttonGivesOdds: "Le bouton donne vos chances. Tentez la mission, et affrontez Tom Jédusor.",
  specialObjectServes:
    "Un objet spécial sert une fois. La Baguette de Sureau ajoute un dé d'attaque.",
  attackHisResistance:
    "Attaquez. Sa résistance est de 5 : chaque 5 ou 6 touche, et les 6 de Harry comptent double.",
  attackCardReplaces:
    "Une carte d'attaque remplace vos dés. Il est insensible aux sortilèges : achevez-le avec cette potion.",
  heStrikesAfter:
    "Il frappe après chaque attaque, même en tombant, et vous tomberiez aussi. Répondez par une carte de défense.",
  putObjectsBack:
    "Replacez les objets sur la carte. Par une règle maison, la manche se termine ensuite : Drago a un dernier tour.",
} satisfies typeof english;
