import type { CallKind } from "#shared/protocol/push.ts";

export default {
  turn: "Your turn",
  deadline: "Your time is running out: play, or a bot will",
  start: "Everyone is here: start the game",
  rematch: "A rematch is waiting for you",
  game: "A new game has started in your room",
} satisfies Record<CallKind, string>;
