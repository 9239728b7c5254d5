import { fr } from "#client/ui/typography.ts";
import type english from "../en/home.ts";

export default {
  home: {
    title: "Jeux de société en famille",
    motto: "Prenez une chaise.",
    pitch:
      "Des jeux de société pour toute la famille, d'un simple lien. Sans compte, sur téléphone ou ordinateur.",
    players: (min, max) => (min === max ? fr`${min} joueurs` : fr`${min} à ${max} joueurs`),
    age: (age) => fr`Dès ${age} ans`,
    newTable: "Nouvelle table",
    bots: "Contre des robots",
    learn: "Apprendre en 5 minutes",
    rules: "Règles",
    daily: "Défi du jour",
    lobby: "Trouver des joueurs",
    room: "Ouvrir un salon",
    join: "Saisir un code",
    tv: "Jouer autour d'une télévision",
    replay: "Revoir une partie enregistrée",
    // Only with raid.
    embed: "Mettre l'assistant de raid sur votre site",
    notice:
      "Un projet de fans, non officiel, sans lien avec les ayants droit de ces jeux et de leurs univers.",
    icons:
      "Icônes de game-icons.net (CC BY 3.0). Illustrations tirées des Fluent Emoji de Microsoft (MIT).",
  },
} satisfies typeof english;
