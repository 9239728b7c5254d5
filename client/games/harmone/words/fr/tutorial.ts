import type english from "../en/tutorial.ts";

export default {
  runFighterInto:
    "Un combattant mené sur une base rouge devient une carte Victoire. Il en faut trois, et aujourd'hui chacun en a déjà une.",
  goldBeadsThree: "Ces perles dorées sont vos trois actions du tour.",
  tapSalamanderThen:
    "Touchez Salamandre, puis votre base. Son rond doré dit qu'elle coûte 1 action.",
  canMoveOnce:
    "Elle peut avancer aussitôt, pour 1 action. Depuis une base, elle peut prendre le chemin voisin : allez au milieu.",
  keepsLaneMove:
    "Elle ne change plus de chemin. Avancez encore : votre dernière action finit le tour.",
  penguinBarsWay:
    "Un manchot barre la route. L'épée est son attaque, et le cœur les dégâts qu'il peut subir.",
  moveOntoStarting: "Entrez sur sa case. Engager un combat donne une attaque gratuite.",
  hpLeftNeither:
    "Il lui reste 1 PV. Aucun des deux ne peut plus bouger, et on n'attaque un même ennemi qu'une fois par tour.",
  noCardComes: "Aucune carte n'arrive d'office. Touchez votre deck pour piocher, contre 1 action.",
  strategyThrowFireball:
    "Une stratégie ! Lancez Boule de feu sur le manchot. Éliminer un ennemi à votre tour fait aussi piocher.",
  baseAheadEmpty: "La base d'en face est libre. Entrez-y pour votre deuxième carte Victoire.",
  guardBaseAgainst:
    "Gardez votre base contre l'ours avec l'Archère ardente. Son effet agit à la pose : visez l'ours.",
  bearAttacksCard:
    "L'ours attaque ! Une carte à bouclier est une réaction, jouée avant le coup : jouez Retour de flamme.",
  heFellBefore:
    "Il est tombé avant de frapper. Une réaction se paie sur le tour suivant : vous n'avez que deux actions.",
  runTwoSquares:
    "Avancez l'archère de deux cases. Dans une vraie partie, il suffit de toucher la case d'arrivée.",
  guardStandsBase:
    "Un garde occupe cette base. Courez le combattre : vous marquerez une fois seul dessus.",
  armourHeldBut:
    "Son armure a tenu, mais les dégâts restent. Vous pouvez vous arrêter là : finissez votre tour.",
  askedEvenNo: "On vous interroge même sans réaction en main, pour ne rien trahir. Passez.",
  attackActionTap: "Attaquez pour 1 action : touchez l'archère, puis le garde, et gagnez.",
} satisfies typeof english;
