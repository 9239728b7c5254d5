import { translated } from "#client/ui/language.ts";
import type { Reason } from "#shared/games/raid/shapes.ts";

const refusals = translated<Record<Reason, string>>(
  {
    not_now: "That cannot be done now.",
    not_your_pair: "That pair is another player’s.",
    already_picked: "That pair has already picked.",
    already_retreated: "A pair retreats once a turn.",
    bench_down: "The benched Pokémon is knocked out.",
    no_such_action: "This Pokémon cannot do that.",
    resting: "It must rest this turn.",
    once_a_game: "A pair can do that only once a game.",
    once_a_turn: "That ability has been used this turn.",
    wrong_place: "That ability does not work from this place.",
    needs_result: "Enter the result of this text.",
    takes_no_result: "The game works this text out by itself.",
    no_choice: "This text offers no choice.",
    must_attack: "A Pokémon that can attack must do so.",
    bad_target: "This cheer cannot go to that Pokémon.",
    already_down: "That Pokémon is already knocked out.",
    markers_in_play: "More Pokémon than that are knocked out now: bring one back first.",
  },
  {
    not_now: "Ce n'est pas possible maintenant.",
    not_your_pair: "Ce duo est à un autre joueur.",
    already_picked: "Ce duo a déjà choisi.",
    already_retreated: "Un duo ne bat en retraite qu'une fois par tour.",
    bench_down: "Le Pokémon de Banc est K.O.",
    no_such_action: "Ce Pokémon ne peut pas faire cela.",
    resting: "Il doit se reposer ce tour-ci.",
    once_a_game: "Un duo ne peut le faire qu'une fois par partie.",
    once_a_turn: "Ce talent a déjà servi ce tour-ci.",
    wrong_place: "Ce talent ne marche pas depuis cette place.",
    needs_result: "Saisissez le résultat de ce texte.",
    takes_no_result: "Le jeu applique ce texte tout seul.",
    no_choice: "Ce texte ne laisse aucun choix.",
    must_attack: "Un Pokémon qui peut attaquer doit le faire.",
    bad_target: "Cet Encouragement ne peut pas aller à ce Pokémon.",
    already_down: "Ce Pokémon est déjà K.O.",
    markers_in_play: "Il y a plus de Pokémon K.O. que cela : relevez-en un d'abord.",
  },
);

export function refusal(reason: Reason): string {
  return refusals.value[reason];
}
