import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import type english from "../en/tutorial.ts";

export default {
  harryRoundValidate: "Eres Harry, en la ronda 7 de 9. Aprueba hechizos: gana quien sume más.",
  spellsCostRevision:
    "Los hechizos cuestan años de estudio, que dan las casillas mágicas. Toca este II y gana dos.",
  sevenStepsTurn:
    "Tienes siete pasos por turno, y cada casilla iluminada muestra su distancia. Ve a tu casa.",
  everyHouseGives: "Cada casa da una carta. Roba una avanzada, de tres estrellas.",
  calendarSaysWhich:
    "El calendario dice qué rangos tienen examen en cada ronda. El intermedio sigue abierto.",
  barFillsYears: `Esta barra se llena con tus años. Con ${HONOURS_FEE} más de lo que cuesta una carta, puedes optar a honores.`,
  examsSatBook:
    "Los exámenes se hacen en un libro o una varita, y los honores, bajo una medalla. Esta da 3 puntos.",
  openExpelliarmusLearn:
    "Abre Expelliarmus. Aprende su fórmula, tipo, definición y gesto, y ve por los honores.",
  pointElementGet: "Un punto por elemento; acierta al menos dos.",
  pointElementGetAnswer: "Psst: Expelliarmus es un Hechizo que quita la varita, con forma de rayo.",
  afterExamCard: "Tras cada examen, la carta se muestra junto a tus respuestas.",
  roundSteppingOnto:
    "Desde la ronda 4, entrar en la casilla de otro jugador inicia un duelo. ¡Desafía a tu rival!",
  mayDuelSpell: "En un duelo puedes usar un hechizo ya aprobado. Lumos cuesta solo un año.",
  wordsComeFirst: "Primero las palabras, sin reloj.",
  wordsComeFirstAnswer: "Psst: Lumos es un Encantamiento que enciende la varita.",
  signalDrawLine:
    "A la señal, traza una línea hacia arriba. Hay que aprobar; decide la precisión, y luego la velocidad.",
  threePointsKeep: "¡Tres puntos! Conservas los pasos que te quedan. Este camino da seis años.",
  wandSquarePractical: "Una casilla con varita es el examen práctico. Entra en ella.",
  twoSpellsTier:
    "Con dos hechizos de cada rango, esta ronda es la última. Solo te falta Confringo: apréndelo bien.",
  inkFades: "Aquí la tinta se desvanece.",
  inkFadesAnswer: "Psst: Confringo es una Maldición que hace explotar cosas, con forma de doble Z.",
} satisfies typeof english;
