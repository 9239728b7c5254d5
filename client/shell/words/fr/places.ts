import { fr } from "#client/ui/typography.ts";
import type english from "../en/places.ts";

export default {
  myRooms: { title: "Mes salons", back: "Retourner dans ce salon" },

  myTables: {
    title: "Mes tables",
    states: {
      waiting: "En attente de joueurs",
      yourTurn: "À vous de jouer",
      playing: "Aux autres de jouer",
      finished: "Terminée",
    },
    local: "sur cet appareil",
    more: "Tout afficher",
    forget: (game) => fr`Oublier cette table de ${game}`,
    sure: "Cette partie n'est pas finie. L'oublier, et y perdre votre place ?",
  },
} satisfies typeof english;
