import type english from "../en/head.ts";

export default {
  invitations: {
    waiting: "Une place vous attend.",
    playing: "Venez regarder.",
    finished: "Voyez comment tout a fini.",
  },
} satisfies typeof english;
