import { translated } from "#client/ui/language.ts";
import type { CardFault } from "#shared/games/hogwarts/core/combat.ts";
import type { Misstep } from "#shared/games/hogwarts/core/movement.ts";
import type { Reason } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { CORE_REFUSALS } from "../../core/refusals.ts";

const REFUSALS = translated<Record<Exclude<Reason, Misstep | CardFault>, string>>(
  {
    not_now: "That cannot be done now.",
    role_taken: "Someone already plays that wizard.",
    role_needed: "Someone must play Pettigrew, and someone Harry.",
    wrong_pawn: "It is not that wizard’s go.",
    wrong_square: "That cannot be done on this square.",
    wrong_target: "There is nothing to use it on.",
    other_side: "That token is not for this wizard.",
    not_on_the_way: "That token is not on your way.",
    two_a_turn: "You may pick up only two tokens a turn.",
    not_held: "You do not hold that.",
    no_weapon: "It takes the fang or the sword to destroy a Horcrux.",
    no_floo: "You have no Floo powder left.",
    last_floo: "The heroes’ last Floo powder is kept for the locket.",
    no_portkey: "You have no Portkey left.",
    answer_first: "First answer the attack, or take it.",
    pinned: "You must first destroy this Horcrux.",
    keeps_stone: "Harry keeps the Stone.",
  },
  {
    not_now: "Ce n'est pas possible maintenant.",
    role_taken: "Quelqu'un joue déjà ce personnage.",
    role_needed: "Il faut un joueur pour Pettigrow, et un pour Harry.",
    wrong_pawn: "Ce n'est pas à ce personnage de jouer.",
    wrong_square: "Ce n'est pas possible sur cette case.",
    wrong_target: "Il n'y a aucune cible pour cela.",
    other_side: "Ce jeton n'est pas pour ce personnage.",
    not_on_the_way: "Ce jeton n'est pas sur votre chemin.",
    two_a_turn: "On ne ramasse que deux jetons par tour.",
    not_held: "Vous n'avez pas cela.",
    no_weapon: "Il faut le crochet ou l'épée pour détruire un Horcruxe.",
    no_floo: "Vous n'avez plus de poudre de cheminette.",
    last_floo: "La dernière poudre de cheminette des héros est réservée au médaillon.",
    no_portkey: "Vous n'avez plus de Portoloin.",
    answer_first: "Répondez d'abord à l'attaque, ou encaissez-la.",
    pinned: "Il faut d'abord détruire cet Horcruxe.",
    keeps_stone: "Harry garde la Pierre.",
  },
);

export const refusal = (reason: Reason): string =>
  ({ ...CORE_REFUSALS.value, ...REFUSALS.value })[reason];
