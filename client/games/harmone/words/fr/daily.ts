import { fr } from "#client/ui/typography.ts";
import type english from "../en/daily.ts";

export default {
  name: "Gagnez en un tour",
  brief:
    "Chaque camp a deux cartes Victoire. Les decks sont épuisés et la main adverse est vide : rien n'est caché. Trouvez comment prendre une base adverse avec vos trois actions.",
  goal: "Prenez une base adverse ce tour-ci.",
  cutOff: () => fr`Le tour est fini, et aucune base n'a été prise.`,
} satisfies typeof english;
