import { translated } from "#client/ui/language.ts";
import type { Reason } from "#shared/games/aelwyn/shapes.ts";

const refusals = translated<Record<Reason, string>>(
  {
    wrong_phase: "That is not possible at this point of the round.",
    hero_taken: "That hero is already taken.",
    someone_must_roll: "Someone must roll each round, and nobody has.",
    no_hexagon: "There is no hexagon there.",
    hexagon_taken: "There is already a die on that hexagon.",
    same_hexagon: "A hero cannot take the same hexagon twice running.",
    out_of_reach: "No arrow leads to that hero.",
    too_many_points: "There are not that many points to share.",
    beyond_full_life: "A hero cannot have more than 9 life.",
    no_plaque: "That hero has no plaque, and cannot be possessed.",
    already_sealed: "A red rock already seals that pillar.",
    already_guarded: "A yellow rock already guards that pillar.",
    pillar_fallen: "That pillar has already fallen.",
    cannot_carry: "The Monk can only take a die that has not moved this round.",
  },
  {
    wrong_phase: "Ce n'est pas possible à ce moment du tour.",
    hero_taken: "Ce héros est déjà pris.",
    someone_must_roll: "Il faut au moins un lancer par tour, et personne n'a lancé.",
    no_hexagon: "Il n'y a pas de case ici.",
    hexagon_taken: "Il y a déjà un dé sur cette case.",
    same_hexagon: "Un héros ne peut pas prendre deux fois de suite la même case.",
    out_of_reach: "Aucune flèche ne mène à ce héros.",
    too_many_points: "Il n'y a pas autant de points à répartir.",
    beyond_full_life: "Un héros ne peut pas dépasser 9 points de vie.",
    no_plaque: "Ce héros n'a pas de plaque : il ne peut pas être possédé.",
    already_sealed: "Un roc rouge scelle déjà ce pilier.",
    already_guarded: "Un roc jaune protège déjà ce pilier.",
    pillar_fallen: "Ce pilier est déjà tombé.",
    cannot_carry: "Le Moine ne peut emmener qu'un dé qui n'a pas bougé ce tour-ci.",
  },
);

export function refusal(reason: Reason): string {
  return refusals.value[reason];
}
