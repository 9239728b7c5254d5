import type english from "../en/tutorial.ts";

export default {
  heroesWinTogether:
    "Tus héroes ganan juntos cuando una roca roja sella cada uno de los cuatro pilares negros. Este ya está.",
  roundEveryHero:
    "En cada ronda, cada héroe tira un dado, empezando por el cubo blanco. Tira el del Tanque.",
  hexagonSaysWhat:
    "La casilla dice qué hace el dado. Esta ataca, y su ×2 duplica al Tanque: pon ahí el 9.",
  rollHealerGo:
    "Tira por el Sanador y ponlo junto al Tanque. La ayuda viaja por las flechas blancas.",
  rocksChestsEvery:
    "Las rocas están en cofres, y cada 10 puntos abren uno. Tira por el Ladrón y ocupa su cofre ×2.",
  spiritsComeThem:
    "Llegan los espíritus: de 0 a 99. Por cada diez que deje tu ataque, cada héroe pierde 1 de vida.",
  damageComingTank:
    "Llegan 3 de daño. El Tanque recibe solo la mitad, y protege a un héroe por una flecha: toca al Sanador.",
  damageAlsoCracks:
    "El daño también agrieta la torre: es una regla casera. Con 10 grietas cae un pilar blanco. Sin los cuatro, pierdes.",
  healerPointsItself:
    "El Sanador tiene 8 puntos para él y para quienes alcanzan sus flechas. Acepta el reparto propuesto.",
  redRockSeal: "¡Una roca roja! Sella con ella el pilar del Demonio.",
  yellowRockGuards: "Una roca amarilla protege un pilar blanco de los dados perdidos: toca este.",
  roundAlwaysBrings:
    "La ronda 2 siempre trae la Posesión, ¡y atrapó al Tanque! Entre amigos, quien lo lleva sería un traidor secreto.",
  bewareDieThrown: "Cuidado: con un 1 o un 2, el dado se lanza a ciegas por la torre. Tira…",
  struckOpenBlack:
    "Golpeó un pilar negro abierto y despertó su hechizo: esta ronda el daño se duplica.",
  noHeroTakes:
    "Ningún héroe repite casilla. Haz que el Ladrón levante muros: su dado abre cofres desde cualquier sitio.",
  tankWouldNot:
    "El Tanque no quiso luchar. La barra de colores muestra tu riesgo de daño, y es alto: tira, y suerte.",
  whatLuckHealer:
    "¡Qué suerte! Ahora el Sanador puede gastar toda su curación en liberar a un héroe. Libera al Tanque.",
  anotherRedRock: "Otra roca roja: sella un tercer pilar.",
  redRockLeft:
    "Falta una roca roja. La negra invocaría un hechizo, salvo que sacrificaras un pilar blanco.",
  thiefWallsWill: "Cada muro del Ladrón detendrá 1 de daño: ¡de vuelta a su cofre!",
  pointsOpenTwo:
    "22 puntos abren dos cofres. Pon el dado del Tanque en otro cofre, para llegar a 30.",
  heroWhoRests:
    "Un héroe que descansa no recibe daño y recupera 1 de vida. Deja descansar al Sanador.",
  noAttackTower:
    "Sin ataque, la torre sufrirá, pero tres cofres pueden darte la victoria. ¡Haz frente a la última oleada!",
} satisfies typeof english;
