import type english from "../en/tutorial.ts";

export default {
  heroesWinTogether:
    "Vos héros gagnent ensemble quand un roc rouge scelle chacun des quatre piliers noirs. Celui-ci l'est déjà.",
  roundEveryHero:
    "À chaque tour, chaque héros lance un dé, en partant du cube blanc. Lancez celui du Tank.",
  hexagonSaysWhat:
    "La case dit à quoi sert le dé. Celle-ci attaque, et son ×2 double le Tank : posez-y le 9.",
  rollHealerGo:
    "Lancez pour le Soigneur, et placez-le près du Tank. L'entraide suit les flèches blanches.",
  rocksChestsEvery:
    "Les rocs sont dans des coffres, à 10 points l'un. Lancez pour le Voleur, et prenez son coffre ×2.",
  spiritsComeThem:
    "Les esprits arrivent : de 0 à 99. Chaque dizaine que votre attaque laisse coûte 1 vie à chaque héros.",
  damageComingTank:
    "3 dégâts arrivent. Le Tank n'en subit que la moitié, et protège un héros voisin : touchez le Soigneur.",
  damageAlsoCracks:
    "Chaque dégât fissure aussi la tour : c'est une règle maison. À 10, un pilier blanc tombe. Sans pilier blanc, c'est perdu.",
  healerPointsItself:
    "Le Soigneur a 8 points pour lui et ceux que ses flèches atteignent. Acceptez la répartition proposée.",
  redRockSeal: "Un roc rouge ! Scellez le pilier du Démon.",
  yellowRockGuards: "Un roc jaune protège un pilier blanc des dés perdus : touchez celui-ci.",
  roundAlwaysBrings:
    "Le tour 2 amène toujours la Possession, et elle a pris le Tank ! À plusieurs, son joueur serait un traître secret.",
  bewareDieThrown:
    "Attention : sur un 1 ou un 2, le dé est jeté à l'aveugle à travers la tour. Lancez…",
  struckOpenBlack:
    "Il a heurté un pilier noir ouvert et réveillé son sort : les dégâts sont doublés pour ce tour.",
  noHeroTakes:
    "Jamais deux fois de suite la même case. Faites bâtir des murs au Voleur : son dé ouvre des coffres partout.",
  tankWouldNot:
    "Le Tank a refusé de combattre. La barre colorée montre vos risques de dégâts, et ils sont grands : lancez, et espérez.",
  whatLuckHealer:
    "Quelle chance ! Le Soigneur peut consacrer tous ses soins à un désenvoûtement. Libérez le Tank.",
  anotherRedRock: "Encore un roc rouge : scellez un troisième pilier.",
  redRockLeft:
    "Il reste un roc rouge à trouver. Le noir appellerait un sort, sauf à sacrifier un pilier blanc.",
  thiefWallsWill: "Chacun des murs du Voleur arrêtera 1 dégât : retournez à son coffre !",
  pointsOpenTwo:
    "22 points ouvrent deux coffres. Ajoutez le dé du Tank sur un autre coffre, pour arriver à 30.",
  heroWhoRests: "Un héros au repos ne subit rien et regagne 1 vie. Laissez le Soigneur se reposer.",
  noAttackTower:
    "Sans attaque, la tour va souffrir, mais trois coffres peuvent tout gagner. Affrontez la dernière vague !",
} satisfies typeof english;
