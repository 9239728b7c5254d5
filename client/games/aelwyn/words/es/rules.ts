import type english from "../en/rules.ts";

export default {
  rules: {
    of: ({ corrected, traitor, cost, cracks, plaques }) => ({
      goal: {
        title: "Sella la torre",
        text: [
          "De un portal en la cima de la torre brotan espíritus, y todos juegan en equipo contra ellos. Abre cofres para encontrar las cuatro rocas rojas y pon una en cada pilar negro: así se gana.",
          "Se pierde si caen los cuatro pilares blancos, o si todos los héroes no poseídos se quedan con 0 de vida.",
        ],
      },
      heroes: {
        title: "Los héroes",
        text: [
          "Cada héroe tiene 9 de vida y un dado de doce caras. La casilla con un ×2 de su color duplica su dado. Una casilla de la disciplina que no sabe usar lo deja fuera de juego esa ronda.",
          "Con un héroe por persona, quien juega primero decide por los ausentes, y los dados en Muro sustituyen a un Mago ausente.",
          corrected
            ? "Sin Sanador, no se reanima ni se libera a nadie, y cada héroe en Cura se cura a sí mismo."
            : "Los dados en Cura sustituyen a un Sanador ausente.",
        ],
      },
      tactics: {
        title: "1. Juega tu dado",
        text: [
          "Empezando por el cubo blanco, cada héroe tira o descansa. Con 3 o más, pon el dado en una casilla libre: la casilla dice para qué sirven sus puntos. Con 1 o 2, lo lanzas a ciegas.",
        ],
        points: [
          "Un dado por casilla. Los de la ronda anterior conservan la suya hasta que se vuelven a tirar.",
          "Nunca la misma casilla dos veces seguidas.",
          "Un héroe fuera de juego no recibe daño y recupera 1 de vida.",
          corrected
            ? "Cualquiera puede descansar, pero la oleada llega igual."
            : "En cada ronda alguien tiene que tirar.",
          "Toca una casilla, o usa el botón de señalar, para mostrarla a los demás.",
        ],
      },
      throw: {
        title: "El lanzamiento a ciegas",
        text: ["El dado se lanza de verdad por la torre, y vale la cara que salga."],
        points: [
          "Si golpea un pilar blanco, lo derriba; si golpea uno negro, desata su hechizo.",
          "Una roca sobre el pilar lo impide, pero un golpe fuerte la tira y la devuelve a la bolsa. Ese pilar negro es entonces inofensivo hasta la próxima ronda.",
          "Si al detenerse toca una casilla libre, entra en ella. Si no, el héroe está en juego, fuera de las casillas.",
          "Si se sale de la torre, todo vuelve a su sitio y se lanza de nuevo.",
        ],
      },
      attack: {
        title: "2. Haz frente a la oleada",
        text: [
          "Dos dados de diez caras dan una oleada de 0 a 99 espíritus. Réstale los dados en Combate y Distancia. Las decenas de lo que queda son el daño a cada héroe en juego: 78 da 7. En la torre, cada espíritu brillante es 1 de daño.",
        ],
        points: [
          "El Tanque recibe la mitad, redondeando hacia abajo. Desde Combate puede proteger a otro héroe al que apunten sus flechas, que no recibe nada.",
          "El Arquero en Distancia no recibe nada, y puede guardar su disparo para la próxima ronda.",
          "Cada muro absorbe 1 de daño y vuelve al Mago.",
          "Con 0 de vida, un héroe queda K.O. y su dado ya no cuenta.",
        ],
      },
      siege: {
        title: "El asedio (regla casera)",
        text: [
          `Cada punto de daño de una oleada también agrieta la torre, aunque todos los héroes descansen. Con ${cracks} grietas cae un pilar blanco, y la cuenta vuelve a empezar con lo que sobre.`,
          `Un cofre cuesta ${cost} puntos, y no 5 como en el reglamento. Reparte bien tus dados entre el ataque y los cofres.`,
        ],
        points: [
          "Solo el ataque evita las grietas. Los muros y el escudo no las evitan, y la Furia no añade ninguna.",
          "Un pilar con una roca amarilla cae después de los que no la tienen.",
          "Las rayas de la barra de colores son las oleadas que derribarían un pilar.",
          "Con varios jugadores la torre aguanta más grietas, sobre todo con dos, porque un traidor lleva la mitad de los héroes.",
        ],
      },
      healing: {
        title: "3. Cura",
        text: [
          "Suma el dado azul, esté donde esté, a los dados en Cura. Si la casilla del Sanador tiene flechas, reparte los puntos entre él y los héroes a los que apuntan. Si no, cada héroe en Cura se cura con su propio dado.",
          "Solo el Sanador reanima a un héroe, y puede hacerlo desde cualquier casilla. Si él mismo está a 0, recupera 1 de vida en la siguiente ronda.",
        ],
      },
      chests: {
        title: "4. Abre cofres",
        text: [
          `Suma el dado amarillo, esté donde esté, a los dados en Cofre. Cada ${cost} puntos abren un cofre, y el resto se pierde. Por cada cofre, el Ladrón saca una roca de entre las que no están en ningún pilar.`,
        ],
        points: [
          "Una roca roja sella un pilar negro.",
          "Una roca amarilla protege un pilar blanco de los lanzamientos.",
          "La roca negra lanza un hechizo sobre la siguiente ronda, salvo que el Ladrón sacrifique un pilar blanco. Con 4 pilares negros abiertos es el Silencio; con 3, la Furia; con 2, el Demonio; con 1, la Posesión. Después vuelve a la bolsa.",
        ],
      },
      walls: {
        title: "5. Levanta muros",
        text: [
          "Cada punto en Muro levanta un muro, y hay nueve en total. El Mago los reparte siguiendo sus flechas, igual que el Sanador. Si no tiene flechas, cada cual se queda con los que levanta. Un muro dura hasta que absorbe daño.",
        ],
      },
      next: {
        title: "6. La siguiente ronda",
        text: [
          "El cubo blanco pasa al siguiente héroe. Antes de que nadie tire, algunos dados conservan su cara:",
        ],
        points: [
          "Un dado en Teletransporte va a cualquier casilla libre.",
          "El Monje, si suma allí 10 o más, mueve además otro dado.",
          corrected
            ? "Un Arquero que guardó su disparo puede quedarse, y luego disparar o guardarlo otra vez."
            : "Un Arquero que guardó su disparo puede quedarse, y entonces tiene que disparar.",
        ],
      },
      spells: {
        title: "Los hechizos oscuros",
        text: ["Un hechizo dura hasta el final de la ronda."],
      },
      traitor: {
        title: "El traidor",
        text:
          traitor === "never"
            ? ["Regla casera: en esta mesa la Posesión no atrapa a nadie, y no hay traidor."]
            : [
                traitor === "likely"
                  ? `Regla casera: la ronda 2 siempre empieza con la Posesión, y las placas se sacan de entre ${plaques} en vez de 12. Una de ellas es azul.`
                  : `La Posesión reparte placas de entre ${plaques}, y una es azul.`,
                "Quien recibe la placa azul se vuelve traidor en secreto, y gana en solitario si el equipo pierde antes de liberarlo. Un héroe poseído nunca baja de 1 de vida, lo que puede delatarlo. Solo hay un héroe poseído a la vez, y nunca uno que esté solo.",
                "Con su dado en juego, el Sanador puede gastar toda la curación de la ronda en liberar a un héroe, acierte o no. Fíjate en quién desperdicia buenos dados: los robots también se fijan.",
                "Si juegas en solitario, el juego toma el control del héroe poseído, a la vista. Liberarlo sigue siendo cosa tuya.",
              ],
      },
      levels: {
        title: "Niveles",
        text: [
          "El reglamento no muestra su tablero: estos son nuestros, igual que las disciplinas que los héroes no saben usar, salvo la del Tanque.",
        ],
      },
    }),
  },
} satisfies typeof english;
