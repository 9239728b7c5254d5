import { count, listOf } from "#client/ui/phrasing.ts";
import type english from "../en/room.ts";

export default {
  atTable: {
    eager: (names) => `${listOf(names)} ${names.length > 1 ? "quieren" : "quiere"} volver a jugar.`,
    hostGone: "El anfitrión no tiene conexión.",
    takeOver: "Tomar el mando",
    nowHost: "Ahora mandas tú. Para ceder un asiento, abre Asientos en el menú.",
    voted: "Has votado por volver a jugar.",
    television: "El televisor",
    near: {
      label: "Lo veo",
      hint: "El sonido sale de él, y este dispositivo se queda en silencio.",
    },
    hand: {
      label: "Primero mi mano",
      hint: "Tus cartas y botones van primero, y el tablero debajo.",
    },
    far: { label: "Estoy en otro lugar", hint: "Este dispositivo reproduce sus propios sonidos." },
  },

  doorstep: {
    whyAlias:
      "Cualquiera podría adivinar un código, así que solo verán tu nombre después de abrirte.",
    giveUp: "Dejar de esperar",
    title: "Entra en la sala",
    lead: "Un solo enlace para toda la tarde: todos pasan de un juego a otro, y la sala lleva el marcador.",
    whoAreYou: "Toca tu nombre",
    taken: "Alguien ha entrado con este nombre. Si es el tuyo, díselo al anfitrión.",
    someoneElse: "¿No estás en la lista?",
    enter: "Entrar",
    byCode: "Escribir un código",
    knocking: "Estás en la puerta",
    tellThem: "Alguien de la sala tiene que abrirte. Dile que eres:",
    shut: {
      lost: {
        title: "No hay conexión con la sala",
        text: "Esta página sigue intentándolo. Las partidas en este dispositivo no necesitan conexión.",
      },
      gone: {
        title: "Esta sala no existe",
        text: "Puede que el enlace esté incompleto, o que la sala se haya borrado o haya caducado.",
      },
      crowded: {
        title: "Esta sala está abierta en demasiados lugares",
        text: "Cierra otra pestaña y recarga esta.",
      },
      removed: {
        title: "No puedes entrar en esta sala",
        text: "No te han abierto, o el anfitrión te ha expulsado.",
      },
      locked: {
        title: "Esta sala está cerrada con llave",
        text: "Pide al anfitrión que la abra y recarga esta página.",
      },
      uninvited: {
        title: "Este enlace no abre la sala",
        text: "Puede que haya cambiado. Pide el enlace o el código a alguien de dentro.",
      },
    },
  },

  evenings: {
    title: "Partidas jugadas",
    won: (names) => `Victoria de ${listOf(names)}`,
    botWon: "Victoria de un robot",
    nobody: "No ganó nadie",
    replay: "Repetición",
  },

  games: {
    busy: "Todos están en una mesa. Termina esa partida, o detenla en Asientos.",
    voted: (name, game) => `${name} vota: ${game}.`,
    awaited: (names) => `Esperando a ${listOf(names)}.`,
    pick: "Elige un juego",
    vote: "Vota por un juego",
    voteText: "Empieza cuando todos han votado, o cuando el anfitrión elige uno.",
    all: "Juegan todos",
    withBots: "Con un robot",
    some: (most) => `${most} por mesa`,
    votes: "Votos:",
    setUp: "Preparar",
    hostOnly: "Solo el anfitrión empieza una partida. Pídele que te dé el mando.",
  },

  hostSheet: {
    erased: "La sala se ha borrado.",
    title: "Opciones de la sala",
    lock: "Cerrar la sala con llave",
    lockText: "Nadie más puede entrar, ni con el enlace ni con el código.",
    relink: "Cambiar el enlace",
    relinkText:
      "El enlace y el código anteriores dejan de funcionar. Los miembros se quedan. Una pantalla que entró con el enlace necesitará el nuevo.",
    relinked: "La sala tiene un enlace y un código nuevos.",
    call: "Enlace de una videollamada",
    pin: "Fijar este enlace",
    unpin: "Quitar el enlace",
    kept: (time) => `La sala se guarda hasta ${time} después de su último uso.`,
    erase: "Borrar la sala",
    eraseText:
      "Sus miembros, mensajes, marcadores, partidas y repeticiones se borran para todos y para siempre.",
  },

  invite: {
    byCode: (place) => `Escanea esto, o escribe el código en ${place}`,
    lapsed: "El código ha caducado. El enlace y el código QR siguen funcionando.",
    renew: "Nuevo código",
    link: "Enlace a esta sala",
    locked: "La sala está cerrada con llave: nadie puede entrar.",
  },

  join: {
    title: "Escribe el código de una sala",
    code: "Código",
    malformed:
      "Un código tiene seis letras y cifras, y nunca lleva B, G, I, L, O, Q, S, V, Z, 0, 1, 2, 5 ni 8. Míralo otra vez.",
    knock: "Llamar a la puerta",
    busy: "Llamando…",
  },

  knocks: {
    screenAsks: "es un televisor que pide mostrar esta sala. ¿Es el tuyo?",
    asks: (more) => `está en la puerta${more > 0 ? `, con ${more} más` : ""}. ¿Sabes quién es?`,
    admit: "Abrir",
    refuse: "No abrir",
  },

  lounge: {
    title: "Nuestra sala",
    reconnecting: "Conexión perdida. Reconectando…",
    invite: "Invitar",
    people: "Miembros",
    screen: "Televisor",
    host: "Opciones",
    call: (place) => `Videollamada en ${place}`,
    running: "En juego",
    resume: "Volver a mi partida",
    watch: "Mirar",
    chat: "Mensajes",
    message: "Mensaje a la sala",
    readers: "Pueden leer esto los miembros de la sala y quien se una después.",
    screenText: (place) =>
      `Un televisor muestra cada partida, sin ningún secreto. Abre en él ${place} y escribe este código:`,
    screenLink: "Enlace para el televisor",
    screenHint: "O abre este enlace en un equipo conectado a él.",
  },

  members: {
    score: "Miembros y marcador de hoy",
    you: "tú",
    host: "al mando",
    away: "ausente",
    wins: "Victorias",
  },

  people: {
    title: "Miembros",
    host: "al mando",
    shares: (name) => `comparte dispositivo con ${name}`,
    makeHost: "Darle el mando",
    bring: "Añadir a alguien en este dispositivo",
    bringText: "Para un peque, o alguien sin teléfono. Este dispositivo pasa de mano en mano.",
    theirName: "Su nombre",
    theirPicture: "Su imagen",
    add: "Añadir",
    rename: "Cambiar mi nombre o imagen",
    save: "Guardar",
    leave: "Salir de la sala",
    leaveText:
      "Un robot sigue por ti en las partidas en curso. Con el enlace de la sala puedes volver.",
    remove: (name) => `Expulsar a ${name}`,
    removeText:
      "Un robot ocupa su asiento, y su dispositivo no puede volver. Cambia también el enlace para que no entre con otro.",
  },

  playSheet: {
    who: "Quién juega",
    tooMany: "Más jugadores que asientos",
    oneTable: "Por turnos",
    oneTableText: "Juegan quienes llevan más tiempo esperando, y los demás miran.",
    tables: (tables) => `${tables} mesas a la vez`,
    bots: (bots) => count(bots, "robot"),
    play: "Jugar",
    vote: "Votar por este",
    busy: "Preparando la mesa.",
    nobody: "Elige al menos a alguien que no esté en ninguna mesa.",
    unreachable: "No se pudo cargar ese juego. Inténtalo cuando tengas conexión.",
  },

  seats: {
    title: "Asientos",
    away: "sin conexión",
    botPlays: "juega un robot",
    toBot: "Ceder a un robot",
    to: (name) => `Ceder a ${name}`,
    stop: "Detener esta partida",
    stopText: "Termina para todos, no cuenta y no deja repetición.",
  },

  unmade: "No se pudo abrir la sala",

  television: {
    otherRoom: "Mostrar una sala que ya existe",
    title: "Televisor",
    trying: "Aún no se ha podido crear la sala. Reintentando…",
    reconnecting: "Conexión perdida. Reconectando…",
    scan: "Escanea con tu teléfono",
    firstIsHost:
      "Quien entra primero es el anfitrión y elige los juegos. Sin cuenta y sin instalar nada.",
    orCode: "o escribe este código en",
    here: "En la sala",
    score: "El marcador de hoy",
    choose: "El próximo juego se elige en los teléfonos.",
    sound: "Pulsa cualquier botón para oír el sonido aquí.",
    locked: "La sala está cerrada con llave.",
    newRoom: "Nueva sala",
    tapName: "Escanea y toca tu nombre",
    setting: "Preparando la mesa…",
  },
} satisfies typeof english;
