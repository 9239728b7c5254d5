import { fr } from "../../typography.ts";
import type english from "../en/controls.ts";

export default {
  close: "Fermer",

  errors: {
    invalid: "La table n'a pas pu accepter cela.",
    no_key: "Prenez d'abord une place.",
    forbidden: "Vous ne pouvez pas faire cela à cette table.",
    no_table: "Cette table n'existe pas, ou a expiré.",
    not_found: "Rien n'a été trouvé.",
    stale: "Trop tard : la partie avait déjà avancé.",
    not_your_turn: "Ce n'est pas votre tour.",
    illegal: "Les règles ne le permettent pas.",
    table_full: "Toutes les places sont prises.",
    wrong_status: "Ce n'est pas possible à ce moment de la partie.",
    too_large: "C'est trop gros pour être envoyé.",
    slow_down: "Trop vite : attendez un instant, puis réessayez.",
    unavailable: "Le serveur est injoignable. Réessayez dans un instant.",
    empty_seat: "Une place est encore libre.",
    seat_taken: "Quelqu'un occupe cette place.",
    name_refused: "Ce nom serait invisible. Choisissez-en un autre.",
    phrases_only: "À une table publique, seules les phrases toutes faites sont permises.",
    own_content: "Vos propres cartes ne se jouent qu'à une table privée.",
    private_options: "Ces options demandent une table privée : vos propres cartes, ou un jury.",
    seat_count: "Ces options ne permettent pas ce nombre de joueurs.",
    silence: "Les règles interdisent de parler pour l'instant.",
    nothing_to_undo: "Vous n'avez aucun coup à reprendre.",
    undo_sealed: "Ce coup a fait appel au hasard ou montré un secret : il reste joué.",
    crowded: "Cette table est ouverte à trop d'endroits.",
    removed: "L'hôte a repris votre place à cette table.",
    locked: "L'hôte a fermé cette table à clé.",
    connected: "Seul le premier hôte de la table peut retirer quelqu'un qui est là.",
    clock_fixed: "D'autres se sont assis avec ce temps : on ne peut que le réduire.",
    not_listed: "Il faut pour cela une table publique.",
    table_spent: "Cette table est saturée et n'accepte plus rien. Créez-en une autre.",
    rules_failed: "Ce coup a posé un problème. Rien n'a changé.",
    malformed: "Le jeu n'a pas compris ce coup.",
  },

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

  phrasing: { conjunction: "et", disjunction: "ou", percent: (number) => fr`${number} %` },

  problems: {
    at: (path, cause) => fr`${path} : ${cause}`,
    unknown: "Champ inconnu",
    missing: "Ce champ manque",
    wrong: (found) => fr`${found} n'est pas permis ici`,
    value: (expected, found) => fr`Il faut ${expected}, et non ${found}`,
    size: (expected, found) => fr`Sa taille doit être ${expected}, et non ${found}`,
    notJson: "Ce n'est pas du JSON",
    notJsonAt: (line) => fr`Ce n'est pas du JSON : voyez la ligne ${line}`,
    unsafe: "Il s'y trouve un nombre, un nom ou une profondeur qu'on ne peut pas lire",
    kinds: {
      number: "un nombre",
      integer: "un nombre entier",
      string: "un texte",
      boolean: "true ou false",
      Array: "une liste",
      Object: "un objet",
      undefined: "rien",
    },
  },

  settingsTitle: "Réglages",

  settings: {
    language: "Langue",
    unreachable: "Cette langue n'a pas pu être chargée. Réessayez une fois en ligne.",
    theme: "Thème",
    themes: { auto: "Automatique", light: "Clair", dark: "Sombre" },
    animation: "Animations",
    speeds: { normal: "Normales", fast: "Rapides", none: "Aucune" },
    doubleTaps: "Un double appui compte",
    counted: { quick: "Une fois", slow: "Une fois, même lent", off: "Deux fois" },
    hints: "Conseils",
    hinted: { private: "Aux tables privées", always: "Toujours", never: "Jamais" },
    pointing: "Montrer l'étape suivante",
    pointed: { gentle: "Pour les petits", always: "Toujours", never: "Jamais" },
    sounds: "Sons",
    volume: "Volume",
    volumes: { low: "Doux", medium: "Moyen", high: "Fort" },
    vibrations: "Vibrations",
  },

  readAloud: {
    label: "Lire à voix haute",
    noVoice:
      "Cet appareil n'a pas de voix française. Vous pouvez en ajouter une dans ses réglages de synthèse vocale.",
  },

  share: {
    qr: "QR code du lien",
    copy: "Copier",
    send: "Envoyer",
    copied: "Copié.",
    selected: "Le lien est sélectionné : copiez-le depuis le champ.",
  },

  siteLinks: { parents: "Pour les parents", privacy: "Vie privée" },
} satisfies typeof english;
