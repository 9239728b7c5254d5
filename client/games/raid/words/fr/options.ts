import type english from "../en/options.ts";

export default {
  options: {
    boss: "Boss",
    bosses: {
      drednaw: "Le Boss du livret de règles. Idéal pour un premier raid.",
      mossmoth: "Un Boss d'entraînement de notre invention, qui enchaîne les attaques.",
      cindrake: "Un Boss d'entraînement de notre invention, qui frappe fort : un vrai combat.",
    },
    custom: "Un Boss créé dans l'éditeur.",
    level: "Niveau",
    auto: "Automatique",
    autoHint: "Le niveau dépend de la force des Pokémon choisis.",
    light: [
      "Nos propres cartes sur la table",
      "Le jeu ne connaît aucun Pokémon : les joueurs saisissent leurs dégâts.",
    ],
    noPloys: "Pas de ruses avec un Boss de l'éditeur, ni avec vos propres cartes sur la table.",
    switches: {
      ploys: [
        "Les ruses du Boss (règle maison)",
        "À chaque tour, le Boss annonce ce qu'il va faire, et l'équipe doit y répondre.",
      ],
      mixedTeams: [
        "Équipes mixtes",
        "Les équipes toutes prêtes sont deux créatures qui s'entraident.",
      ],
      hosted: [
        "L'hôte arbitre",
        "Il peut corriger et annuler, et les cartes du Boss se piochent à la main.",
      ],
      bossSeat: [
        "Quelqu'un joue le Boss",
        "La dernière place pioche ses cartes, et gagne avec lui.",
      ],
      weakness: [
        "Faiblesse et Résistance",
        "Elles comptent dans les attaques du Boss. Pour joueurs aguerris.",
      ],
      ignoreText: [
        "Ignorer le texte des attaques",
        "Seul le nombre imprimé compte. Pour les petits.",
      ],
    },
  },

  presets: {
    standard: {
      label: "Standard",
      hint: "Des équipes mixtes contre Cendragon, dont il faut déjouer les ruses (règle maison).",
    },
    gentle: {
      label: "Pour les petits",
      hint: "Dès six ans : un combat court, rien que des nombres sur les cartes, et trois ruses en images (règle maison).",
    },
    expert: {
      label: "Expert",
      hint: "Phalémousse a cinq ruses (règle maison), et même le Banc n'est pas sûr. Gagné une fois sur deux.",
    },
    printed: { label: "Comme le livret", hint: "Le Torgamord du livret, sans règle maison." },
  },
} satisfies typeof english;
