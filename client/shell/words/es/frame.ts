import { listOf } from "#client/ui/phrasing.ts";
import type english from "../en/frame.ts";

export default {
  afterwards: {
    rematch: "Revancha",
    join: "Unirme a la revancha",
    busy: "Preparando la mesa.",
    offered: "Se está preparando una revancha.",
    room: "A la sala",
    record: "Guardar la partida",
    replay: "Ver la repetición",
    home: "Otros juegos",
  },

  banners: {
    standIn: "Un robot juega por ti.",
    paused: "La partida está en pausa hasta que alguien vuelva.",
    back: "Recuperar mi asiento",
    asks: (name) => `${name} pide deshacer una jugada.`,
    asked: "Esperando a que los demás acepten…",
    withdraw: "Cancelar",
    lapsed: "La partida ha seguido, así que la petición de deshacer ya no vale.",
    allow: "Aceptar",
    decline: "Rechazar",
  },

  chat: {
    message: "Mensaje a la mesa",
    send: "Enviar",
    react: "Enviar una imagen",
    waiting: "Pendiente de envío…",
    whole: "Todos los mensajes",
    none: "Nadie ha escrito nada.",
    silence: "Silencio: por ahora nadie puede hablar.",
    readers: {
      link: "Cualquiera con el enlace de esta mesa puede leer esto.",
      locked: "Solo quienes están en esta mesa pueden leer esto.",
      listed: "Cualquiera puede leer esto, así que solo hay frases fijas.",
    },
  },

  chart: {
    start: "Inicio",
    end: "Final",
    course: (name, first, most, last) =>
      `${name}: ${first} al inicio, ${most} como máximo, ${last} al final.`,
  },

  recap: {
    climax: "El último momento",
    honours: "Lo mejor de cada cual",
    tookPart: "Estuvo hasta el final",
    chart: "Así fue la partida",
  },

  ending: {
    score: "En cifras",
    won: "¡Has ganado!",
    all: "¡Victoria!",
    nobody: "Fin de la partida",
    winners: (names) => `${names.length > 1 ? "Ganan" : "Gana"} ${listOf(names)}`,
    cutShort: {
      abandoned: "Todo el mundo ha abandonado.",
      too_long: "Esta partida ha durado más de lo que cabe en una mesa, así que termina aquí.",
    },
  },

  frame: { undo: "Deshacer", result: "Resultado" },

  handOver: {
    pass: (name) => `Pasa el dispositivo a ${name}`,
    over: (name) => `Pasar a ${name}`,
    look: "Los demás, ¡sin mirar!",
    ready: (name) => `Soy ${name}`,
  },

  hint: {
    hint: "Pista",
    show: "Muéstramelo",
    play: "Hacerlo",
    alone: "Aquí no hay pista: esta vez decides tú.",
  },

  layout: {
    home: "Todos los juegos",
    room: "Volver a la sala",
    board: "Tablero",
    side: "Jugadores e historial",
    opening: "Empieza la partida.",
  },

  logTitle: "Historial",

  menu: {
    menu: "Menú",
    watch: "Enlace para espectadores",
    move: "Pasar mi asiento a otro dispositivo",
    moveText:
      "Abre esto en tu otro dispositivo. No lo compartas: quien lo tenga juega en tu lugar.",
    seatLink: "Enlace privado a mi asiento",
    leave: "Dejar que un robot juegue por mí",
    resign: "Abandonar",
    resignText: "Abandonas esta partida para siempre.",
    resigns: (name) => `${name} abandona`,
    resignsText: (name) => `${name} abandona esta partida para siempre.`,
    expiry: "Una mesa en línea se borra tras mucho tiempo sin jugadas.",
  },

  players: {
    title: "Jugadores",
    you: "tú",
    bot: "Robot",
    standIn: "Un robot juega en su lugar",
    away: "Sin conexión",
    acting: "le toca",
    watching: "Mirando:",
  },

  safety: {
    mute: (name) => `Silenciar: ${name}`,
    theHost: "el anfitrión",
    lock: "Cerrar la mesa con llave",
    lockText: "Nadie más puede sentarse, mirar ni leer los mensajes.",
    report: "Denunciar esta mesa",
    reportText:
      "Quien gestiona este sitio verá tu motivo y las jugadas de la partida. Los demás jugadores no lo sabrán.",
    reported: "Gracias. Tu denuncia se ha enviado.",
    unkind: "Alguien trata mal a los demás",
    stalling: "Alguien bloquea la partida",
    cheating: "Alguien hace trampas",
    broken: "El juego no funciona",
    other: "Pasa otra cosa",
    erase: "Borrar esta mesa",
    eraseText:
      "La partida, su repetición, los nombres y los mensajes se borran para todos y para siempre.",
  },

  since: { title: "Desde tu último turno", done: "Entendido" },

  story: {
    hello: "¡Hola!",
    good_luck: "¡Buena suerte!",
    well_played: "¡Bien jugado!",
    oops: "¡Uy!",
    one_moment: "Un momento…",
    your_turn: "¡Te toca!",
    thanks: "¡Gracias!",
    good_game: "¡Buena partida!",
    smile: "¡Qué divertido!",
    wow: "¡Guau!",
    thinking: "Déjame pensar…",
    hooray: "¡Hurra!",
  },

  notices: {
    undone: (name) => `${name} deshace el último paso.`,
    undoDeclined: (name) => `${name} prefiere mantener la jugada.`,
    undoWithdrawn: (name) => `Al final, ${name} mantiene la jugada.`,
    configured: (name) => `${name} ha cambiado las opciones.`,
    handedOver: (name) => `${name} ocupa un asiento.`,
    resigned: (name) => `${name} abandona.`,
    timedOut: (name) => `${name} se queda sin tiempo: decide un robot.`,
    left: (name) => `${name} se va, y un robot le guarda el asiento.`,
    returned: (name) => `${name} ha vuelto.`,
  },

  theHost: "El anfitrión",

  yourTurn: "Te toca",

  tutorialPage: {
    coach: "Lección",
    next: "Seguir",
    read: "Mira o escucha, y toca Seguir.",
    notYet: "Esta vez no: sigue la flecha.",
    bots: "Jugar contra robots",
    table: "Jugar con amigos",
  },
} satisfies typeof english;
