import { fr } from "#client/ui/typography.ts";
import type english from "../en/print.ts";

export default {
  print: {
    title: "Kit à imprimer",
    intro:
      "Neuf feuilles, qui tiennent en A4 comme en Letter. Imprimez à 100 % (taille réelle), en recto seul, sur papier cartonné si possible. Il vous faudra aussi une pièce.",
    print: "Imprimer",
    preview: "Les feuilles",
    limit: (cards) => fr`Cartes par tour, au plus : ${cards}`,
    ours: "Boss d'entraînement",
    bossPlace: "Carte du Boss",
    bossDeck: "Deck du Boss",
    discards: "Défausse",
    cheerDeck: "Encouragements",
    slot: (number) => `Carte ${number} du tour`,
    slotLevels: (levels) => `Niveau ${levels}`,
    markers: "Marqueurs de K.O.",
    lastMarker: "Le quatrième fait perdre le raid.",
    steps: [
      "K.O. ? Piochez un Encouragement, et rien d'autre.",
      "Vous pouvez battre en retraite : échangez vos deux Pokémon.",
      "Attaquez, et placez les dégâts sur le Boss.",
    ],
  },
} satisfies typeof english;
