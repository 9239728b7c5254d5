import { count } from "#client/ui/phrasing.ts";
import { MOST_CHILDREN } from "#shared/games/raid/league/roster.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import type english from "../en/league.ts";

const children = (number: number): string => count(number, "participante");

export default {
  page: {
    title: "Jornada de liga",
    lead: "Apunta a los niños una sola vez. Cada semana se reparten en incursiones equilibradas y se llevan un diploma.",
    tonight: (number, where) => `${children(number)}, ${where}`,
    device: "en este dispositivo",
    room: "en sus teléfonos",
    start: (raids) => (raids > 1 ? `Empezar ${raids} incursiones` : "Empezar la incursión"),
    weak: (names) => `Hace falta una carta más fuerte para ${names}: mira abajo.`,
    starting: "Preparando las incursiones.",
    nobody: "Marca quién ha venido hoy.",
    tooMany: (most) =>
      `En una sala caben ${most} niños. Juega en este dispositivo, o empieza en dos tandas.`,
    allRaids: "Todas las incursiones",
    unsaved:
      "Este navegador no puede guardar la liga: deja la página abierta y guarda la liga en un archivo.",
    missing: "Esta jornada no está aquí",
    missingText: "Se borró, o está guardada en otro navegador.",
  },

  roster: {
    title: "Participantes",
    here: (here, all) => `Presentes: ${here} de ${all}`,
    all: "Marcar todos",
    none: "Desmarcar todos",
    edit: (name) => `Editar: ${name}`,
    add: "Añadir participante",
    import: "Pegar o abrir una lista",
    save: "Guardar en un archivo",
    lookUp: (cards) => `Buscar ${count(cards, "carta")}`,
    looking: "Buscando las cartas…",
    found: (found, left) =>
      `${count(found, "carta encontrada", "cartas encontradas")}.${left > 0 ? ` ${left === 1 ? "Falta" : "Faltan"} ${left}: añade el código de expansión y el número, como en «Drednaw SSH 61», o elige la carta con el lápiz.` : ""}`,
    kept: "La lista y los resultados se guardan en este navegador y en los dispositivos que vincules. Guárdalos en un archivo para trasladarlos, o por seguridad.",
  },

  importer: {
    paste: "Pega desde una hoja de cálculo, o escribe",
    example: "Lucía, Drednaw SSH 61, Thievul SSH 126\nMateo, 120\nSofía",
    how: "Un participante por línea: su nombre y, si los tienes, dos cartas o su ataque más fuerte. El archivo puede ser un CSV, un libro de Excel o una liga guardada.",
    add: "Añadir a la lista",
    open: "Abrir un archivo",
    empty: "Primero pega o escribe algunos nombres.",
    nobody: "Aquí no se ha encontrado a nadie.",
    tooLarge: "Es demasiado grande para una lista de niños. Copia solo las columnas necesarias.",
    unreadable: (file) =>
      `No se puede leer ${file}. Guárdalo como CSV o .xlsx, o copia sus celdas y pégalas aquí.`,
    notALeague: (problem) =>
      `Esto no es una liga guardada, así que no ha cambiado nada. (${problem})`,
    opened: (number, nights) =>
      `Archivo abierto: ${children(number)} y ${count(nights, "jornada")}.`,
    added: (added, updated) =>
      `${children(added)} más en la lista${updated > 0 ? `, ${updated} con datos nuevos` : ""}.`,
    renamed: (names) => `Los nombres repetidos llevan un número: ${names}.`,
    unused: (cells) => `Sin usar: ${cells}.`,
    toMend: (lines) =>
      `Corrige ${count(lines, "línea")} en el recuadro de abajo y vuelve a añadir:`,
    line: (line, start, fault) => `Línea ${line} (${start}): ${fault}`,
    faults: {
      no_name: () => "Falta el nombre.",
      long_name: () => `El nombre tiene más de ${LIMITS.nameLength} letras.`,
      long_card: (cell) => `«${cell}…» es demasiado largo para una carta.`,
      many_cards: (cell) =>
        `«${cell}» sería una tercera carta. Pon un participante por línea, con dos cartas como máximo.`,
      bad_attack: (cell) =>
        `«${cell}» no es el daño de un ataque, que va de diez en diez, como 120.`,
      bad_here: (cell) => `«${cell}» no dice si ha venido. Escribe sí o no.`,
      quote: () => "Hay unas comillas fuera de lugar.",
      full: () => `En la lista caben ${MOST_CHILDREN} participantes como máximo.`,
    },
  },

  editor: {
    newChild: "Añadir participante",
    name: "Nombre",
    card: (number) => `Carta ${number}`,
    find: "Buscar la carta",
    change: "Cambiar",
    drop: (card) => `Cambiar ${card}`,
    attack: "Ataque más fuerte",
    attackHint: "El número más alto de las dos cartas. El modo ligero no necesita más.",
    back: "Volver",
    save: "Guardar",
    remove: "Quitar",
    sure: (name) => `¿Quitar a ${name} de la lista?`,
    resultsStay: "Sus resultados siguen en las jornadas pasadas hasta que se borren.",
    noName: "Escribe su nombre.",
    taken: (name) => `${name} ya está en la lista. Añade una inicial.`,
  },

  deal: {
    title: "Las incursiones de hoy",
    raid: (number) => `Incursión ${number}`,
    again: "Repartir de nuevo",
    nobody: "Aún no has marcado a nadie.",
    howToSwap:
      "Cada cifra es el ataque más fuerte de un participante. Toca dos nombres para intercambiarlos.",
    swapWith: (name) => `Ahora toca a quien se cambia con ${name}.`,
    spare: "Refuerzo",
    total: "Total",
    weak: (name, needs, least) =>
      `${name} necesita una carta más fuerte: un ataque de ${needs} llevaría al equipo a ${least}.`,
    outmatched: (names) =>
      `Muy por debajo del resto del equipo: ${names}. Con una carta más fuerte sería más divertido.`,
    spareCard: (card) =>
      `Una incursión tiene cuatro dúos. El equipo juega uno de refuerzo entre todos, con dos cartas de ${card}.`,
    spareCards: (power) =>
      `Una incursión tiene cuatro dúos. Como refuerzo, presta al equipo dos Pokémon que hagan cerca de ${power} de daño.`,
    guessed: (names) => `No se conoce ningún ataque de ${names}, así que el nivel es aproximado.`,
    lent: (name, card) =>
      `${name} juega con cartas prestadas (${card}), a falta de dos cartas conocidas.`,
  },

  plan: {
    title: "Cómo jugar",
    where: "Dónde",
    device: {
      label: "En este dispositivo",
      hint: "No necesita conexión. Aun así, cada incursión se puede compartir con teléfonos.",
    },
    room: {
      label: "En teléfonos, en una sala",
      hint: "Los niños escanean un solo código y tocan su nombre. Tú juegas por quienes no tienen teléfono. Los nombres y las cartas de hoy van al servidor.",
    },
    deal: "Equipos",
    even: {
      label: "Totales parecidos",
      hint: "Se reparten las cartas fuertes y las débiles, para que las incursiones se parezcan.",
    },
    alike: {
      label: "Por fuerza",
      hint: "Quienes tienen cartas de fuerza parecida juegan juntos, a su nivel.",
    },
    league: "Nombre de la liga, para los diplomas",
  },

  overview: {
    next: "Siguiente jornada",
    present: "Vista de televisor",
    leave: "Salir de la vista de televisor",
    onPhones: "En teléfonos",
    play: (raid) => `Jugar la incursión ${raid}`,
    see: (raid) => `Ver la incursión ${raid}`,
    forget: "Borrar esta jornada",
    forgetText:
      "Sus incursiones y resultados se borran para siempre. La lista de participantes se conserva.",
    forgetInRoom:
      "Sus resultados se borran de este dispositivo para siempre. Su sala se conserva hasta que la borres desde sus opciones.",
  },

  latecomer: {
    add: "Añadir a quien llega tarde",
    text: "Se queda con un dúo de refuerzo de esta incursión, cuyo daño irá a sus resultados y a su diploma. En el tablero sigue llamándose de refuerzo.",
    name: "Nombre",
    give: "Darle el dúo",
    noName: "Escribe su nombre.",
    playing: "Hoy ya juega alguien con este nombre.",
    noSpare: "A esta incursión no le queda ningún dúo de refuerzo.",
  },

  room: {
    organiser: "Organización",
    scan: "Escanea y toca tu nombre",
    expected: (names) => `Aún sin teléfono, así que juegas en su lugar: ${names}.`,
    allIn: "Ya han entrado todos.",
    link: "Enlace a la sala",
    television: "Abrir su televisor",
    open: "Abrir la sala",
    connecting: "Conectando con la sala…",
    gone: "No se puede abrir la sala. La jornada conserva las últimas cifras vistas.",
    knocks: (alias) => `${alias} está en la puerta. ¿Sabes quién es?`,
    screenKnocks: (alias) => `${alias} es un televisor que pide mostrar la sala.`,
    admit: "Abrir",
    refuse: "No abrir",
    phones: "Teléfonos",
    noPhone: "aún sin teléfono",
    onPhone: "en su teléfono",
    away: "teléfono sin conexión",
    playingFor: (names) => `A falta de un teléfono conectado, juegas aquí por ${names}.`,
    free: "Liberar el nombre",
    freeFor: (name) => `Liberar el nombre de ${name}`,
    phonesHint:
      "Si un teléfono se apaga o alguien toca otro nombre, libéralo. Después basta con escanear esto en cualquier teléfono y tocarlo.",
  },

  results: {
    title: "Resultados por participante",
    headings: ["Nombre", "Incursión", "Resultado", "Daño"],
    verdicts: { won: "Ganada", lost: "Perdida", unfinished: "Sin terminar" },
    certificates: "Diplomas",
    csv: "Guardar como CSV",
    file: "resultados-liga",
    columns: [
      "Fecha",
      "Nombre",
      "Incursión",
      "Jefe",
      "Nivel",
      "Resultado",
      "Daño",
      "Daño del equipo",
      "Rondas",
      "Carta 1",
      "Carta 2",
      "Ataque más fuerte",
    ],
  },

  past: {
    title: "Jornadas pasadas",
    all: "Todos los resultados en CSV",
    summary: (number, won, raids) =>
      `${children(number)} · ${count(won, "incursión ganada", "incursiones ganadas")} de ${raids}`,
    unfinished: "sin terminar",
  },

  certificate: {
    whose: "Diploma de",
    everyone: "Todos",
    print: (pages) => `Imprimir ${count(pages, "página")}`,
    awarded: "Se otorga este diploma a",
    won: {
      title: "As de las incursiones",
      text: (boss, team) => `por vencer al temible ${boss}${team && `, codo a codo con ${team}`}.`,
    },
    fought: {
      title: "Premio al valor",
      text: (boss, team) =>
        `por hacer frente al temible ${boss}${team && `, codo a codo con ${team}`}.`,
    },
    level: "Nivel del Jefe",
    damage: "Daño hecho",
    rounds: (rounds) => (rounds === 1 ? "Ronda jugada" : "Rondas jugadas"),
    signature: "La organización",
  },
} satisfies typeof english;
