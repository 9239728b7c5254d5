import type english from "../en/head.ts";

export default {
  noScript: "Tablée a besoin de JavaScript.",
  toPlay: "Pour jouer, activez JavaScript.",
  room: "Venez jouer dans notre salon !",
  invitations: {
    waiting: "Une place vous attend.",
    playing: "Venez regarder.",
    finished: "Voyez comment tout a fini.",
  },
  tooOld:
    "Ce navigateur est trop ancien pour ces jeux. Mettez-le à jour, ou prenez un autre appareil. Il faut au moins :",
} satisfies typeof english;
