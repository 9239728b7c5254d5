import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type english from "../en/tutorial.ts";

export default {
  harryRoundValidate:
    "Vous êtes Harry, au tour 7 sur 9. Validez des sorts pour marquer : le meilleur total gagne.",
  spellsCostRevision:
    "Les sorts coûtent des années de révision, que donnent les cases magie. Touchez ce II.",
  sevenStepsTurn:
    "Vous avez sept pas par tour, et chaque case allumée indique sa distance. Allez à votre maison.",
  everyHouseGives: "Chaque maison donne une carte. Piochez un sort avancé, à trois étoiles.",
  calendarSaysWhich:
    "Le calendrier dit quels rangs se passent à chaque tour. Les intermédiaires sont encore ouverts.",
  barFillsYears: `Cette jauge se remplit de vos années. Avec ${HONOURS_FEE} de plus que le prix d'une carte, visez la mention.`,
  examsSatBook:
    "Une épreuve se passe sur un livre ou une baguette, et la mention sous une médaille : ici, +3.",
  openExpelliarmusLearn:
    "Ouvrez Expelliarmus. Retenez formule, type, définition et geste, puis visez la mention.",
  pointElementGet: "Un point par élément, deux au moins.",
  pointElementGetAnswer: "Psst : Expelliarmus, un Sortilège qui arrache la baguette, en éclair.",
  afterExamCard: "Après chaque épreuve, la carte s'affiche à côté de vos réponses.",
  roundSteppingOnto:
    "Dès le tour 4, arriver sur un autre joueur déclenche un duel. Défiez votre adversaire !",
  mayDuelSpell: "Un sort déjà validé peut servir en duel. Lumos ne coûte qu'une année.",
  wordsComeFirst: "D'abord les mots, sans chrono.",
  wordsComeFirstAnswer: "Psst : Lumos est un Enchantement qui allume la baguette.",
  signalDrawLine:
    "Au signal, tracez un trait vers le haut. Il faut réussir ; la précision décide, puis la vitesse.",
  threePointsKeep: "Trois points ! Vous gardez vos pas restants. Ce chemin rapporte six années.",
  wandSquarePractical: "Une case baguette, c'est l'épreuve pratique. Allez-y.",
  twoSpellsTier:
    "Deux sorts de chaque rang font de ce tour le dernier : il ne vous manque que Confringo.",
  inkFades: "Ici, l'encre s'efface.",
  inkFadesAnswer: "Psst : Confringo, une Malédiction qui fait exploser, en double Z.",
} satisfies typeof english;
