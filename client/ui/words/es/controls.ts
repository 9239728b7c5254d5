import type english from "../en/controls.ts";

export default {
  close: "Cerrar",

  notices: {
    loading: "Preparando la mesa…",
    home: "Ver todos los juegos",
    lost: "Aquí no hay nada",
    lostText: "Puede que el enlace esté incompleto.",
    outdated: "No se pudo cargar esta página",
    outdatedText:
      "Puede que no tengas conexión, o que Tablée se haya actualizado. Tus partidas están a salvo.",
    broken: "Algo ha fallado en esta página",
    brokenText: "Tus partidas están a salvo. Recarga para seguir.",
    reload: "Recargar",
  },

  phrasing: {
    // "Ana e Inés", "siete u ocho": a conjunction changes before its own sound.
    conjunction: (next) => (/^h?[ií](?![aeo])/i.test(next) ? "e" : "y"),
    disjunction: (next) => (/^(h?[oó]|8)/i.test(next) ? "u" : "o"),
    decimalMark: ",",
    percent: (number) => `${number}\u00a0%`,
  },

  noLanguage: "No se pudo cargar ese idioma. Inténtalo cuando tengas conexión.",

  myPage: "Mi página",
  settingsTitle: "Ajustes",

  siteLinks: { parents: "Para las familias", privacy: "Privacidad" },
} satisfies typeof english;
