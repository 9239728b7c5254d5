import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { LENIENT_LIFE, LIFE_LIMIT } from "#shared/games/hogwarts/year/options.ts";
import type english from "../en/options.ts";

export default {
  options: {
    length: "Durée",
    lengths: { quick: "Rapide", classic: "Classique", long: "Longue" },
    goal: (missions, points) => `Fin à ${count(missions, "mission")} et plus de ${points} points.`,
    best: (rounds) => fr`Votre record en solo : ${count(rounds, "manche")}.`,
    teams: "Qui joue avec qui",
    sides: {
      none: [
        "Chacun pour soi",
        "Chacun a ses missions secrètes, et vise la Coupe des Quatre Maisons.",
      ],
      solo: ["En solo", "Un joueur contre le jeu. À 0 PV, l'année est perdue."],
      together: ["Tous ensemble", "Une équipe partage missions, objets et points, en mode majeur."],
      pairs: ["Équipes de deux", "À quatre joueurs ou plus, en mode majeur."],
      threes: ["Équipes de trois", "À cinq joueurs ou plus, en mode majeur."],
    },
    mode: "Règles",
    modes: {
      "first-cycle": ["Premier cycle", "Pour débuter : une mission ne demande que des objets."],
      adult: [
        "Sorcier majeur",
        "Les missions demandent aussi des cartes, et il faut jouer un match de Quidditch.",
      ],
    },
    auto: [
      "Le jeu dirige les Mangemorts",
      "Sinon, un joueur les place et votre rival le plus proche combat pour eux.",
    ],
    dodge: [
      "Dés d'esquive entre joueurs",
      "Chaque touche est suivie d'un dé qui peut la doubler ou la renvoyer.",
    ],
    corrected: [
      "Suivre le livret de près",
      "Une carte de défense peut répondre à une attaque, chaque équipier reçoit des missions, et vous placez votre équipe de Quidditch.",
    ],
    evenChances: [
      "Chances égales (règle maison)",
      "La dernière manche se joue jusqu'au bout. Les dernières places et les petites équipes partent avec des points.",
    ],
    lifeLimit: [
      `${LIFE_LIMIT} PV au plus (règle maison)`,
      "Les cases et les événements ne vous mènent pas plus haut : un grand adversaire reste dangereux.",
    ],
    lenient: [
      "Combats cléments (règle maison)",
      `Chacun a ${LENIENT_LIFE} PV de plus, et perdre contre un adversaire du jeu ne coûte aucune carte.`,
    ],
  },

  presets: {
    standard: {
      label: "Une vraie année",
      hint: "Trois missions, de vrais risques et des examens qui comptent.",
    },
    gentle: {
      label: "Pour les petits",
      hint: "Une année courte pour les petits, aux combats cléments.",
    },
    printed: { label: "Comme dans le livret", hint: "La partie rapide, sans règle maison." },
  },
} satisfies typeof english;
