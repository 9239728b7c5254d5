import { count } from "#client/ui/phrasing.ts";
import type english from "../en/player.ts";

export default {
  page: {
    title: "Mi página",
    games: (games) => count(games, "partida"),
    wins: (wins) => count(wins, "victoria"),
    badgeCount: (badges) => count(badges, "insignia"),
    edit: "Cambiar mi nombre o imagen",
    results: "Mis juegos",
    never: "Aún sin probar",
    last: (day) => `Última partida: ${day}`,
    people: "Con quién he jugado",
    nobody:
      "Aquí saldrá quien juegue contigo en una mesa privada, en una sala o en este dispositivo. Los desconocidos, nunca.",
    badges: "Insignias",
    toTry: (badges) => `Por conseguir (${badges})`,
    noBadge: "Termina una partida para ganar la primera.",
  },

  devices: {
    title: "Mis dispositivos",
    pitch:
      "Un enlace lleva tus asientos, salas, mazos, listas de niños, progresos y ajustes a otro dispositivo, y los mantiene al día. También los devuelve a un navegador que lo haya borrado todo.",
    consent: (days) =>
      `No se envía nada hasta que lo pidas. Entonces el servidor guarda una copia que no puede leer, hasta ${days} después de su último uso.`,
    link: "Vincular otro dispositivo",
    busy: "Un momento…",
    inStep: "Vinculado y al día.",
    scan: "Escanea esto con tu otro dispositivo, o abre allí el enlace.",
    address: "Mi enlace",
    save: "Guarda el enlace en un lugar seguro, como un mensaje para ti: con él lo recuperas todo si este navegador se borra. No se lo des a nadie, porque abre todos tus asientos.",
    kept: (days) =>
      `La copia está cifrada y se borra ${days} después de su último uso. Las partidas en curso en un solo dispositivo se quedan en él.`,
    retry: "Reintentar",
    unlink: "Desvincular este dispositivo",
    eraseCopy: "Desvincular todo",
    sureUnlink: "Este dispositivo conserva todo lo que tiene, pero deja de seguir a los demás.",
    sureEraseCopy:
      "La copia del servidor se borra y el enlace deja de funcionar. Cada dispositivo conserva lo que tiene.",
    lapsed:
      "El enlace ya no funciona: su copia se borró desde otro dispositivo o ha caducado. Este dispositivo lo conserva todo.",
  },

  trouble: {
    offline: "Ahora mismo no hay conexión con el servidor. Lo que tienes aquí está a salvo.",
    gone: "Este enlace ya no funciona: está incompleto, o su copia se borró o ha caducado.",
    unreadable:
      "No se puede leer la copia del servidor. Recarga la página, por si Tablée se ha actualizado.",
    tooLarge:
      "Aquí hay más de lo que cabe en un enlace. Quita mazos o jornadas de liga que ya no uses, o guarda un archivo.",
    noRoom:
      "Este navegador no puede guardarlo todo: está lleno o su almacenamiento está bloqueado.",
  },

  paste: {
    title: "Ya tengo un enlace",
    label: "Pega tu enlace",
    where: "En un dispositivo ya vinculado, está en «Mi página», en «Vincular otro dispositivo».",
    wrong: "Este no es un enlace de «Mi página».",
    open: "Continuar",
  },

  arrival: {
    title: "¿Vincular este dispositivo?",
    whose: (name) => `Este enlace es de ${name}.`,
    nameless: "Este enlace aún no tiene nombre.",
    what: "Lo que contiene se añade a este dispositivo, y lo de este dispositivo se añade al enlace. No se quita nada.",
    warning: "Sigue solo si el enlace es tuyo: quien lo tenga podrá jugar en tus asientos.",
    leaving: "Este dispositivo deja su enlace actual.",
    accept: "Sí, es mío",
    done: "Este dispositivo está vinculado.",
  },

  data: {
    title: "Mis datos",
    lasting: "Este navegador ha aceptado guardar tus datos hasta que los borres.",
    fragile:
      "Este navegador puede borrar tus datos sin avisar. Con un enlace o un archivo los recuperas.",
    save: "Guardar un archivo",
    open: "Abrir un archivo",
    fileHint:
      "El archivo contiene también las partidas de este dispositivo y las claves de tus asientos: no lo compartas. Al abrir uno, se suma a lo que hay aquí.",
    notOurs: "Este archivo no se guardó desde «Mi página».",
    newer:
      "Este archivo es de una versión más reciente de Tablée. Recarga la página y vuelve a intentarlo.",
    unread: (cause) => `No se puede abrir este archivo, y no ha cambiado nada. ${cause}`,
    opened: "El archivo se ha añadido a lo que había aquí.",
    erase: "Borrar todo",
    sure: "Tu nombre, asientos, salas, partidas, mazos, resultados e insignias se borran de este navegador. No se puede deshacer.",
    copyToo: "Borrar también la copia del servidor",
    copyTooHint: "El enlace dejará de funcionar. Tus otros dispositivos conservan lo que tienen.",
  },

  cancel: "Cancelar",
} satisfies typeof english;
