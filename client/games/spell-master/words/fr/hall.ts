import { fr } from "#client/ui/typography.ts";
import { LAST_ROUND, SPELLS_PER_TIER } from "#shared/games/spell-master/rounds.ts";
import { amounts } from "../../narration/names.ts";
import type english from "../en/hall.ts";

export default {
  summary: (round, open) => fr`Tour ${round} sur ${LAST_ROUND}. Au programme : ${open}.`,

  lastRound: "Dernier tour !",

  handIn: {
    sit: "Passer l'épreuve",
    handIn: "Rendre la carte",
    honours: "Viser la mention",
    stake: (points, years) =>
      fr`La mention ajoute ${amounts.value.points(points)} si vous réussissez. Vous avez ${amounts.value.years(years)}.`,
    short: (years) => fr`Il vous manque ${amounts.value.years(years)} pour la mention.`,
    later: "La carte quitte votre écran. Son épreuve ouvrira votre prochain tour.",
    notNow: "Attendez votre tour.",
  },

  records: {
    title: "Sorts validés",
    none: "Aucun sort pour l'instant.",
    held: "en main",
    last: "Dernière copie",
    progress: (tier, count) => fr`${tier} : ${count} sur ${SPELLS_PER_TIER}`,
  },

  satchel: {
    forgo: "Vous perdrez le reste de votre tour.",
    hand: "Vos cartes",
    piles: "Les piles",
    empty: "Aucune carte : passez par une maison pour en piocher une.",
    waiting: "Carte rendue",
    past: "Trop tard",
    pile: (tier, cards) => fr`${tier} : ${cards}`,
  },

  savings: {
    exam: "Épreuve",
    honours: "Mention",
    paid: "assez d'années",
    noCard: "Pas de carte",
  },
} satisfies typeof english;
