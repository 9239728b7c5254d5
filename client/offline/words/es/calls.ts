import type english from "../en/calls.ts";

export default {
  turn: "Te toca",
  deadline: "Se te acaba el tiempo: juega, o lo hará un robot",
  start: "Ya están todos: empieza la partida",
  rematch: "Te espera una revancha",
  game: "Ha empezado una partida en tu sala",
} satisfies typeof english;
