import { fr } from "#client/ui/typography.ts";
import type english from "../en/replay.ts";

export default {
  replay: {
    title: "Revoir une partie",
    openText: "Ouvrez le fichier enregistré à la fin d'une partie.",
    file: "Ouvrir le fichier d'une partie",
    unknownGame: "Il nomme un jeu auquel on ne joue pas ici",
    notRecord: (problem) => fr`Ce fichier n'est pas celui d'une partie (${problem}).`,
    unavailable: "Cette partie ne peut pas être revue",
    unfinished: "On peut revoir une partie une fois qu'elle est finie.",
    controls: "Relecture",
    first: "Au début",
    back: "Un coup en arrière",
    forward: "Un coup en avant",
    play: "Lecture",
    pause: "Pause",
    position: "Coup",
    details: "Place, lien et équité",
    seat: "Regarder en tant que",
    spectator: "Spectateur",
    link: "Lien vers cette position",
    fairness: "Les dés étaient-ils honnêtes ?",
    verified:
      "Oui. La graine correspond à ce que la table avait promis avant le début, et chaque coup en découle.",
    not_replayed:
      "La graine correspond à ce que la table avait promis. Les règles ont changé depuis : les coups ne peuvent pas être vérifiés.",
    uncheckable: "Cela pourra se vérifier une fois la partie finie.",
    failed: "Non : cet enregistrement ne tient pas.",
    commitment: "Promis avant le début :",
  },
} satisfies typeof english;
