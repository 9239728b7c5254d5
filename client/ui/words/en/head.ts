/** For link previews. Only the build reads these. */
export default {
  invitations: {
    waiting: "A seat is waiting for you.",
    playing: "Come and watch.",
    finished: "See how it ended.",
  },
};
