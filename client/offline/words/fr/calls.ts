import type english from "../en/calls.ts";

export default {
  turn: "À vous de jouer",
  deadline: "Le temps presse : jouez, ou un robot le fera",
  start: "Tout le monde est là : lancez la partie",
  rematch: "Une revanche vous attend",
  game: "Une nouvelle partie commence dans votre salon",
} satisfies typeof english;
