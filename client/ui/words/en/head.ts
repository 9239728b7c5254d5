/** For link previews, and for a page with no script. Only the build reads these. */
export default {
  noScript: "Tablée needs JavaScript.",
  toPlay: "To play, turn on JavaScript.",
  room: "Come and play in our room!",
  invitations: {
    waiting: "A seat is waiting for you.",
    playing: "Come and watch.",
    finished: "See how it ended.",
  },
  tooOld:
    "This browser is too old for these games. Update it, or use another device. You need at least:",
};
