import { count } from "#client/ui/phrasing.ts";
import { DECK_SIZE } from "#shared/games/harmone/decks.ts";
import { MOST_KIB } from "../../sets/file.ts";
import type english from "../en/decks.ts";

export default {
  filters: {
    clan: "Clan",
    kind: "Tipo",
    cost: "Coste",
    search: "Nombre o texto",
    more: "Más filtros",
    all: "Todos",
    kinds: {
      all: "Todos",
      fighter: "Luchadores",
      multicolour: "Multicolor",
      strategy: "Estrategias",
      reaction: "Reacciones",
    },
    none: "Ninguna carta coincide con estos filtros.",
  },

  decks: {
    title: "Mazos de Harmone",
    builder: "Taller de mazos",
    intro:
      "Empieza con un mazo vacío o con uno inicial. Tus mazos se quedan en este navegador, y puedes elegirlos en cualquier mesa.",
    build: "Crear un mazo",
    edit: "Ver y editar",
    play: "Jugar este mazo",
    done: "Listo",
    starter: "Mazo inicial",
    yours: "Tu mazo",
    unfinished: "Sin terminar",
    unnamed: "Mi mazo",
    name: "Nombre del mazo",
    mixed: (clans) => `Una alianza de ${clans}, solo con luchadores Multicolor.`,
    legal: "Este mazo está listo para jugar.",
    onlyMine: "Mostrar solo las cartas de este mazo",
    curve: "Curva de costes",
    bar: (cost, cards) => `Coste ${cost}: ${count(cards, "carta")}`,
    split: (fighters, strategies) =>
      `${count(fighters, "luchador", "luchadores")}, ${count(strategies, "estrategia")}`,
    share: "Compartir o importar",
    link: "Enlace a este mazo",
    list: "El mazo como lista: cópiala o pega otra",
    read: "Usar esta lista",
    unread: (lines) =>
      `No ha cambiado nada. Estas líneas no nombran ninguna carta, podrían nombrar varias o pasan de 60 cartas: ${lines}`,
    noCards: "No ha cambiado nada: esta lista no nombra ninguna carta.",
    remove: "Borrar",
    removeSure: "Borrar para siempre",
    tooLong: "Primero quita algunas cartas.",
    howTo: "Toca una carta para añadirla o quitarla.",
    saved: "Los cambios se guardan en este navegador.",
    blocked: "Este navegador no guarda mazos: conserva este como enlace o como lista.",
    dropUnknown: "Quitarlas",
    faults: {
      few: (missing) => `Un mazo tiene exactamente 30 cartas: añade ${missing}.`,
      many: (extra) => `Un mazo tiene exactamente 30 cartas: quita ${extra}.`,
      duplicate: (cards) => `No puede haber repetidas: ${cards}.`,
      monocolour: (cards) =>
        `Los luchadores Monocolor necesitan un mazo de un solo clan: ${cards}.`,
      unknown_card: (cards) => `Fuera de esta colección: ${cards}.`,
    },
    more: (others) => `${others} más`,
  },

  file: {
    unreadable: "No se pudo abrir este archivo.",
    empty: "Este archivo está vacío.",
    tooLarge: `Una colección no puede pasar de ${MOST_KIB} KiB.`,
    twice: (line, key) => `Línea ${line}: "${key}" aparece dos veces en el mismo lugar`,
    reserved: (line, key) => `Línea ${line}: "${key}" está reservado; elige otro identificador`,
  },

  flaw: {
    unknown_clan: (detail) => `No hay ningún clan "${detail}" en esta colección`,
    stray_parry: () => `Solo puede bloquear una carta cuyo timing sea "reaction"`,
    no_attack: (detail) => `Solo puede apuntar a "${detail}" una carta cuyo timing sea "reaction"`,
    no_square: (detail) =>
      `Una estrategia no está en ninguna casilla: no puede apuntar a "${detail}"`,
    late_choice: () => "El objetivo solo se elige al jugar la carta",
    two_choices: () => "Una carta elige un aliado o un enemigo, no ambos",
    unknown_card: (detail) => `No está en la colección: ${detail}`,
    duplicate: (detail) => `Se repite: ${detail}`,
    deck_size: () => `Un mazo tiene exactamente ${DECK_SIZE} cartas`,
    monocolour: (detail) => `Monocolor en un mazo de varios clanes: ${detail}`,
  },

  problems: {
    id: "Un identificador tiene de 1 a 40 minúsculas, cifras o guiones, y empieza por una letra",
    colour: "Un color se escribe #rrggbb",
    wording: `Se esperaba un texto, o {"en": …, "fr": …}`,
  },
} satisfies typeof english;
