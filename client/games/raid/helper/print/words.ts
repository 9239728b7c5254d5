import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";

export const words = translated(
  {
    title: "Print kit",
    intro:
      "Nine sheets, which fit both A4 and Letter. Print at 100% (actual size), one-sided, on card stock if you can. You will also need a coin.",
    print: "Print",
    preview: "The sheets",
    limit: (cards: number) => `Most cards a turn: ${cards}`,
    ours: "Practice Boss",
    bossPlace: "The Boss’s card",
    bossDeck: "The Boss’s deck",
    discards: "Discards",
    cheerDeck: "Cheers",
    slot: (number: number) => `Card ${number} of the turn`,
    slotLevels: (levels: string) => `Level ${levels}`,
    markers: "KO markers",
    lastMarker: "The fourth loses the raid.",
    steps: [
      "Knocked out? Draw a cheer, and do nothing else.",
      "You may retreat: swap your two Pokémon.",
      "Attack, and put the damage on the Boss.",
    ],
  },
  {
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
);
