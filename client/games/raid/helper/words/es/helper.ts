import type english from "../en/helper.ts";

export default {
  coach: {
    act: "Haz",
    say: "Di",
    player: (number) => `Jugador ${number}`,
    pick: (player) => [
      "Pide dos cartas y anótalas con «Elegir dos cartas».",
      `${player}, elige dos Pokémon: uno para luchar y otro para tu Banca.`,
    ],
    warning: (player) => [
      "Ofrece una carta más fuerte. Si insiste, deja que se quede con su favorita.",
      `${player}, este Jefe es duro. ¿Tienes un Pokémon más fuerte?`,
    ],
    opening: (boss, hp) =>
      `¡Llega ${boss}, con ${hp} PS! Hay que vencerlo antes de que cuatro Pokémon queden Fuera de Combate.`,
    attack: (player, name, attacks) => [
      "Toca lo que elija. La retirada va antes del ataque.",
      `${player}, ¿${name} se retira, o usa ${attacks}?`,
    ],
    cheer: (player, name) => [
      "Pon un marcador de K.O. en esa carta. Roba el Ánimo y léelo en voz alta.",
      `${player}, ${name} no puede luchar este turno, ¡pero anima al equipo!`,
    ],
    double: (player) => [
      "Toca el Pokémon iluminado que te diga.",
      `${player}, ¿quién hace el doble de daño este turno?`,
    ],
    healOne: (player) => [
      "Toca el Pokémon iluminado que te diga y quítale los contadores.",
      `${player}, ¿a qué Pokémon curas?`,
    ],
    boss: (boss, damage, hp) => [
      "Quita los marcadores de K.O. de quienes animaron. Roba una carta y pon el daño que indica.",
      `El equipo lleva ${damage} de daño, de ${hp}. ¡Ahora ${boss} contraataca!`,
    ],
    again: (boss) => [
      "Pon ese daño y roba otra vez, como dice la carta.",
      `¡${boss} no ha terminado!`,
    ],
  },

  bossCode: {
    tooLong: "El código es demasiado largo",
    unknown: (ids) => `Se esperaba ${ids} o un código completo del editor`,
  },

  linkedBoss: (problem) =>
    `No se pudo leer el Jefe del enlace, así que lo sustituye Drednaw. (${problem})`,

  sharing: {
    share: "Compartir",
    title: "Compartir con teléfonos",
    text: "La incursión sigue en línea, tal como está. Cada jugador escanea un código y juega en su teléfono, y esta pantalla sigue la partida.",
    phones: "¿Cuántos teléfonos?",
    boss: "Yo robo aquí las cartas del Jefe",
    bossHint: "Si no, los jugadores las roban por turnos.",
    create: "Mostrar el código QR",
    creating: "Creando la mesa.",
    halfPicked:
      "Termina de elegir los equipos, o deshaz lo elegido para que cada cual elija en su teléfono.",
    over: "Esta incursión ha terminado.",
    scan: "Escanea para unirte a la incursión",
    scanNamed: "Escanea y toca tu nombre",
    link: "Enlace a la mesa",
    joined: (joined, seats) =>
      `${joined} de ${seats} en la mesa. La incursión sigue cuando estén todos.`,
    next: "le toca escanear",
    bot: "Robot",
    here: "Jugar aquí los asientos libres",
    bots: "Ceder los asientos libres a robots",
  },

  phones: {
    title: "Teléfonos",
    away: (names, people) => `${names} no ${people > 1 ? "responden" : "responde"}.`,
    playFor: (names) => `Jugar por ${names}`,
    more: "Otras opciones",
    states: {
      connected: "en línea",
      away: "ausente",
      here: "se juega aquí",
      bot: "juega un robot",
    },
    play: "Jugar este asiento",
    stop: "Dejar de jugarlo",
    give: "Ceder el asiento",
    giving: (name) =>
      `Otro teléfono se queda con el asiento para siempre. Un robot solo lo guarda hasta que vuelva ${name}.`,
    cardless: "En el modo ligero un robot no tiene cartas, así que deja sus turnos a las personas.",
    who: "¿Quién lo juega ahora?",
    toPhone: "A otro teléfono",
    toBot: "A un robot",
    scan: (name) => `Este código es solo para ${name}: escanéalo para ocupar el asiento.`,
    seatLink: "Enlace al asiento",
    done: "Listo",
    takeBack: "Seguir en este dispositivo",
    takingBack: (standing) =>
      `Recupera el combate tal como está (${standing}) y cierra la mesa en los teléfonos.`,
    playedOn: (standing) => `Los teléfonos han seguido jugando sin este dispositivo: ${standing}.`,
    keepOurs: "Seguir este combate y cerrar el suyo",
    keepTheirs: "Seguir con el suyo",
    watch: "Código para mirar la incursión",
  },

  list: {
    title: "Incursiones guardadas",
    picking: "Eligiendo los equipos",
    hp: (left, hp) => `${left} / ${hp} PS`,
    won: (round) => `Ganada en la ronda ${round}`,
    lost: (round) => `Perdida en la ronda ${round}`,
    shared: "en teléfonos",
    all: (raids) => `Ver las ${raids}`,
    remove: (title) => `Borrar ${title}`,
    sure: "¿Borrar esta incursión?",
    forGood: "No se podrá recuperar.",
    kept: "Forma parte de una jornada de liga, y no se podrá recuperar.",
    yes: "Borrar",
    no: "Conservarla",
  },

  helper: {
    title: "Asistente de incursiones",
    intro: "Juega con tus propias cartas Pokémon, en una mesa o por videollamada.",
    start: "Empezar la incursión",
    carryOn: "Seguir la última incursión",
    mode: "Modo",
    light: "Ligero",
    lightHint:
      "Tú haces las cuentas en tus cartas. El asistente lleva los PS del Jefe y roba sus cartas.",
    full: "Completo",
    fullHint:
      "El asistente conoce los ocho Pokémon, hace todas las cuentas y te dice qué hacer y qué decir.",
    findLevel: "¿Qué nivel? Escribe el mayor daño de cada dúo",
    total: (total, level) => `Total de ${total}: nivel ${level}.`,
    weak: (least) => `Con menos de ${least} es difícil ganar: sugiere un Pokémon más fuerte.`,
    league: "Jornada de liga",
    editor: "Crea tu propio Jefe",
    print: "Kit para imprimir",
    host: "Anfitrión",
    newRaid: "Nueva incursión",
    presenter: "Vista de presentación",
    leavePresenter: "Salir de la presentación",
    recap: "Lo que acaba de pasar",
    undone: "Se ha deshecho el último paso.",
    unsaved:
      "Este navegador no puede guardar la incursión: se perderá si recargas o cierras la página.",
    overtaken: "Esta incursión había avanzado en otra pestaña. Aquí está al día: vuelve a jugar.",
    missing: "Esta incursión no está guardada aquí",
    elsewhere: "Se borró, o está guardada en otro navegador.",
    recover: "Seguir desde esta posición",
    connecting: "Conectando con la mesa…",
    gone: "No se puede abrir la mesa compartida.",
    lastSeen: (standing) => `Última posición vista: ${standing}.`,
    phones: "Teléfonos",
    nameThePairs: "Nombres de los dúos (opcional)",
    player: (number) => `Jugador ${number}`,
    backHere: "Seguir en este dispositivo",
  },
} satisfies typeof english;
