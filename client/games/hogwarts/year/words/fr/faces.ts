import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { cardCount, placeName } from "../../../core/names.ts";
import { NOUNS } from "../../../core/nouns.ts";
import type english from "../en/faces.ts";

export default {
  luck: {
    points: ({ amount }) => `${amount < 0 ? "Perdez" : "Gagnez"} ${Math.abs(amount)} points.`,
    life: ({ amount }) => fr`${amount < 0 ? "Perdez" : "Gagnez"} ${Math.abs(amount)} PV.`,
    token: ({ token }) => fr`Gagnez un jeton : ${NOUNS.value[token]}.`,
    draw: ({ deck }) => `Piochez ${cardCount([deck])}.`,
    gather: ({ place }) => fr`Rendez-vous ici : ${placeName(place)}.`,
  },

  faces: {
    exam: (room, points) => fr`Un examen à ${points} points vous attend : ${room}.`,
    everyone: "Pour tous !",
    needed: (missions) => `Pour votre mission ${missions}.`,
    floo: "Sur une tour : visitez un lieu lointain, puis revenez.",
    portkey: "Sur le terrain de Quidditch : visitez le cimetière, puis revenez.",
    opening: (life) => fr`Retire ${life} PV dès le début.`,
    strike: (life, first) => fr`Retire ${life} PV ${first ? "avant" : "après"} chaque attaque.`,
    immune: (deck) => fr`Insensible aux ${deck}s d'attaque.`,
    "attack-spell": "Un sortilège d'attaque",
    "attack-potion": "Une potion d'attaque",
    "defence-spell": "Un sortilège de défense",
    "defence-potion": "Une potion de défense",
  },

  powers: {
    dice: ({ dice }) => fr`Une fois : ${count(dice, "dé")} d'attaque de plus pour tout un combat.`,
    life: ({ life }) => fr`Une fois : gagnez ${life} PV pendant un combat.`,
    flee: ({ steps }) => fr`Une fois : fuyez un combat de ${steps} cases.`,
    replay: () => fr`Une fois : jouez un second tour.`,
    fly: () => fr`Une fois : volez vers une case hors de l'école, puis revenez.`,
  },

  plainObject: "Sert à réaliser une mission.",
} satisfies typeof english;
