import { count } from "#client/ui/phrasing.ts";
import type english from "../en/table.ts";

export default {
  localPlayers: {
    seat: (number) => `Asiento ${number}`,
    person: "Una persona",
    bot: "En este asiento juega un robot.",
    name: (number) => `Nombre del asiento ${number}`,
  },

  localTable: {
    missing: "Esta partida no está en este dispositivo",
    missingText: "Se jugó en otro navegador, o se ha olvidado.",
    moved: "Esta partida ha seguido en otra pestaña",
    movedText: "Recarga para continuar desde allí.",
    unsaved: "Este navegador no está guardando la partida: se perderá si cierras la página.",
  },

  newTable: {
    where: "Quién juega",
    link: {
      label: "Amigos, con enlace",
      hint: "Solo entra quien tenga el enlace. Los robots pueden ocupar cualquier asiento.",
    },
    device: {
      label: "En este dispositivo",
      hint: "Contra robots, o pasándose el dispositivo. No necesita conexión.",
    },
    lobby: {
      label: "Cualquiera",
      hint: "La mesa aparece en el vestíbulo. Solo se pueden enviar frases fijas.",
    },
    create: "Crear la mesa",
    start: "Empezar la partida",
    busy: "Creando la mesa.",
  },

  replace: "Este dispositivo ya tiene un asiento en esta mesa. ¿Cambiarlo por el de este enlace?",

  rules: { rules: "Las reglas", play: "Jugar" },

  crowded: {
    title: "Esta mesa está abierta en demasiados lugares",
    text: "Cierra otra pestaña, o vuelve en un momento. Para quien juega siempre hay sitio.",
    join: "Ocupar un asiento libre",
  },

  expiry: {
    unstarted: (time) => `Si no pasa nada durante ${time}, esta mesa se borra.`,
    idle: (time) => `Esta mesa se conserva ${time}. Guarda la partida para no perderla.`,
  },

  inRoom: "Esta mesa está ahora en una sala, que lleva el marcador de un juego a otro.",

  makeRoom: "Seguir jugando en una sala",

  summary: {
    own: "Opciones a medida",
    seats: (seats) => count(seats, "asiento"),
    clock: (time) => `${time} por decisión`,
    noClock: "sin límite de tiempo",
    changed: (line) => `El anfitrión ha cambiado las opciones: ${line}`,
  },

  gameOptions: { presets: "Cómo jugar", more: "Más opciones", own: "Tus propias opciones." },

  nameField: {
    name: "Tu nombre",
    picture: "Tu imagen",
    drawn: "Entre desconocidos nadie ve tu nombre. La mesa te da el de un animal, con su imagen.",
  },

  tableFields: {
    seats: "Asientos",
    clock: "Tiempo por decisión",
    none: "Sin límite",
    hint: "Cuando se acaba, decide un robot.",
  },

  tablePage: {
    noGame: "Este juego ya no está aquí",
    noGameText:
      "Este sitio ya no lo ofrece. La partida no se ha borrado, pero solo podrá abrirse si el juego vuelve.",
    gone: "Esta mesa no existe",
    goneText:
      "Puede que el anfitrión la haya cerrado, que el enlace esté incompleto o que haya caducado: las mesas se borran tras mucho tiempo sin jugadas.",
    removed: "El anfitrión te ha expulsado de esta mesa",
    locked: "El anfitrión ha cerrado esta mesa con llave",
    barredText: "No puedes unirte ni mirar. Hay otras mesas, y los robots siempre están listos.",
    unreachable: "No hay conexión con la mesa",
    unreachableText:
      "Esta página sigue intentándolo. Las partidas en este dispositivo no necesitan conexión.",
    reconnecting: "Conexión perdida. Reconectando…",
  },

  waiting: {
    seats: "En la mesa",
    you: "tú",
    host: "al mando",
    bot: "robot",
    join: "Unirme a la mesa",
    full: "Todos los asientos están ocupados. Quédate para mirar la partida.",
    addBot: "Añadir un robot",
    botLevel: "Nuevos robots",
    remove: (name) => `Quitar a ${name}`,
    leave: "Salir",
    awaited: (name) => `Esperando a ${name}`,
    room: "Volver a la sala",
    redraw: "Sortear otro nombre",
    start: "Empezar la partida",
    fillAndStart: "Completar con robots y empezar",
    waitForHost: "El anfitrión empezará la partida.",
    invite: "Invita a alguien",
    inviteText: "Envíale este enlace, o deja que escanee el código.",
    link: "Enlace a esta mesa",
    options: "Opciones",
    apply: "Aplicar",
    learn: "Aprende en 5 minutos",
  },
} satisfies typeof english;
