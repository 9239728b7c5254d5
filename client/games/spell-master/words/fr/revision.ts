import { fr } from "#client/ui/typography.ts";
import type english from "../en/revision.ts";

export default {
  exercise: {
    known: "Je le sais",
    right: "Parfait !",
    missed: "Pas encore : ce sort reviendra bientôt.",
    next: "Sort suivant",
  },
  revision: {
    title: "Réviser les sorts",
    tracing: "Les gestes seuls, sans rien à lire",
    progress: (known, missed) => fr`Acquis : ${known} sur 20. À revoir : ${missed}.`,
  },
} satisfies typeof english;
