import { fr } from "../../typography.ts";
import type english from "../en/controls.ts";

export default {
  close: "Fermer",

  notices: {
    loading: "On dresse la table…",
    home: "Voir tous les jeux",
    lost: "Il n'y a rien ici",
    lostText: "Le lien est peut-être incomplet.",
    outdated: "Cette page n'a pas pu être chargée",
    outdatedText:
      "Le réseau manque peut-être, ou Tablée a été mis à jour. Vos parties sont à l'abri.",
    broken: "Cette page a rencontré un problème",
    brokenText: "Vos parties sont à l'abri. Rechargez pour continuer.",
    reload: "Recharger",
  },

  phrasing: {
    conjunction: "et",
    disjunction: "ou",
    decimalMark: ",",
    percent: (number) => fr`${number} %`,
  },

  noLanguage: "Cette langue n'a pas pu être chargée. Réessayez une fois en ligne.",

  myPage: "Ma page",
  settingsTitle: "Réglages",

  siteLinks: { parents: "Pour les parents", privacy: "Vie privée" },
} satisfies typeof english;
