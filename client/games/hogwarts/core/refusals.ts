import { translated } from "#client/ui/language.ts";
import type { CardFault } from "#shared/games/hogwarts/core/combat.ts";
import type { Misstep } from "#shared/games/hogwarts/core/movement.ts";

/** Why a walk, or a card in a fight, is refused. */
export const CORE_REFUSALS = translated<Record<Misstep | CardFault, string>>(
  {
    no_way: "A wall is in the way.",
    turning_back: "You may not turn back during a move.",
    too_far: "That is further than your roll.",
    must_stop: "Someone on the way stops you.",
    cannot_stop: "You may stop early only on a named place.",
    not_in_a_fight: "That card is played before you roll, not in a fight.",
    one_defence: "You have played your one defence card: now attack.",
    card_limit: "You may play no more such cards in this fight.",
    not_a_defence: "Only a shield or a healing card can answer an attack.",
  },
  {
    no_way: "Un mur barre le passage.",
    turning_back: "On ne fait pas demi-tour pendant un déplacement.",
    too_far: "C'est plus loin que votre lancer.",
    must_stop: "Quelqu'un vous arrête en chemin.",
    cannot_stop: "On ne s'arrête en chemin que sur un lieu nommé.",
    not_in_a_fight: "Cette carte se joue avant de lancer les dés, pas en combat.",
    one_defence: "Vous avez joué votre carte de défense : attaquez maintenant.",
    card_limit: "Vous ne pouvez plus jouer de telle carte dans ce combat.",
    not_a_defence: "Seule une carte de protection ou de soin peut répondre à une attaque.",
  },
);
