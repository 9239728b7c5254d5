import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/daily.ts";

export default {
  title: "Défi du jour",
  today: "Le défi d'aujourd'hui",
  play: "Jouer",
  back: "Revenir à la partie",
  learn: "Apprendre le jeu",
  terms:
    "Il est le même pour tout le monde, et on peut le gagner. Essayez à volonté : trois étoiles au premier essai, deux aux deux suivants, puis une, avec des conseils.",
  week: "Les sept derniers jours",
  weekText: "Sauter un jour ne coûte rien : chacun de ces défis peut encore se jouer.",
  others: "Autres jours",

  attempt: (number, goal) => fr`Essai ${number}. ${goal}`,
  again: "Réessayer",
  restart: "Recommencer",
  restartText: "Cet essai s'arrête là. Le suivant aura le même départ, et le même hasard.",
  helped: "Dès le prochain essai, les conseils montrent comment gagner.",

  stars: (stars, most) => fr`${count(stars, "étoile")} sur ${most}`,
  firstTry: "Gagné du premier coup",
  won: (tries) => fr`Gagné en ${count(tries, "essai")}`,
  notYet: (tries) => fr`Pas encore gagné, après ${count(tries, "essai")}`,
  share: "Partager",
  line: "Votre résultat et son lien",
  noSpoiler: "Cette ligne ne dévoile aucun coup, et son lien ouvre le même défi.",

  early: "Ce jour n'est pas encore arrivé",
  earlyText: "Son défi sera là le jour venu.",
  none: "Pas de défi du jour ici",
  noneText: "Aucun des jeux de ce site n'en propose.",
} satisfies typeof english;
