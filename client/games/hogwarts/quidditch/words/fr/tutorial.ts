import type english from "../en/tutorial.ts";

export default {
  playRedTeam:
    "Vous jouez l'équipe rouge, aux chapeaux pointus. Marquez deux buts, puis attrapez le Vif d'or.",
  beforeMatchMay:
    "Avant un match, vous pouvez déplacer vos joueurs dans votre camp. Ce placement est bon : validez-le.",
  twoDiceGive: "Deux dés donnent vos actions du tour. Chaque case parcourue en coûte une.",
  onlyChasersCarry:
    "Seuls les poursuiveurs, penchés, portent le Souafle. Touchez celui-ci, puis la balle rouge.",
  flyPaleLine:
    "Volez jusqu'à la ligne claire, devant les anneaux. Contourner un adversaire coûte une action.",
  shootRollDie: "Tirez ! Chacun lance un dé, et le gardien arrête le tir s'il fait autant ou plus.",
  goalGoalDraws: "But ! Chaque but fait piocher une carte, à garder pour la course au Vif d'or.",
  beatersBatKnock:
    "Les batteurs, à la batte, éliminent des joueurs. Envoyez celui-ci sur le Cognard noir.",
  aimTheirChaser:
    "Visez leur poursuiveur. Le Cognard avance d'un dé, et sa cible n'esquive que sur 4, 5 ou 6.",
  outNeedNot: "Éliminé ! Rien n'oblige à tout dépenser : finissez votre tour.",
  stealQuaffleTap:
    "Reprenez le Souafle : touchez votre poursuiveur, puis le leur, puis la case de sortie.",
  passCostsAction:
    "Une passe coûte une action par case. Touchez votre poursuiveur sur la ligne de tir, et passez.",
  shootAgainSecond: "Tirez encore. Un second but fait gagner la première phase.",
  seekersRaceRound:
    "Les attrapeurs font maintenant le tour du terrain, 24 cases. Vous lancez en premier.",
  afterRollMay: "Après votre lancer, vous pouvez jouer une carte. Accélérez !",
  theyRightBehind: "On vous talonne. Relancez.",
  someCardsPush: "Certaines cartes font reculer l'autre attrapeur.",
  fiveSquaresGo: "Plus que cinq cases. Attrapez le Vif d'or !",
} satisfies typeof english;
