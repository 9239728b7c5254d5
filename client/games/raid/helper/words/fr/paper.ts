import type english from "../en/paper.ts";

export default {
  ownMargins:
    "Cette version de Safari ajoute ses propres marges : les feuilles seront imprimées un peu plus petites. Pour leur taille réelle, utilisez Safari 18.2 (iOS 18.2) ou plus récent, ou un autre navigateur sur un ordinateur.",
} satisfies typeof english;
