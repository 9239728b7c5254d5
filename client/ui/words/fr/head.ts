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
} satisfies typeof english;
