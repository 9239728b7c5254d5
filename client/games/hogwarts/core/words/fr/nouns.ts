import type english from "../en/nouns.ts";

export default {
  nouns: {
    spell: "Sortilège",
    potion: "Potion",
    book: "Livre",
    action: "Action",
    event: "Événement",
    duel: "Duel",
    object: "Objet",
    mission: "Mission",
    quidditch: "Quidditch",
    life: "Points de vie",
    resistance: "Résistance",
    dice: "Dés d'attaque",
    floo: "Poudre de cheminette",
    portkey: "Portoloin",
    points: "Points",
  },

  refusals: {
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
} satisfies typeof english;
