import { fr } from "#client/ui/typography.ts";
import type english from "../en/hints.ts";

export default {
  what: {
    enrol: (who, level) => fr`Jouez ${who} (${level}).`,
    walk: (where) => fr`Allez sur la case « ${where} ».`,
    detour: (where, by) => fr`Allez sur la case « ${where} », en passant par « ${by} ».`,
    draw: (tier) => fr`Piochez dans la pile « ${tier} ».`,
    handIn: (tier) => fr`Apprenez cette carte « ${tier} », puis présentez-la.`,
    honours: (tier) => fr`Apprenez cette carte « ${tier} », puis visez la mention.`,
    arm: (tier) => fr`Battez-vous avec cette carte « ${tier} ».`,
    endTurn: "Terminez votre tour.",
    retry: "Tentez un second essai.",
  },

  why: {
    enrol: "À ce niveau, aucune erreur ne coûte de point. Tous les personnages se valent.",
    card: "La maison vous donne une carte.",
    years: (years) => fr`Le trajet entier de ce tour rapporte ${years}.`,
    toExam: "À l'arrivée, vous pourrez passer une épreuve.",
    toMedal: (points) => fr`Vous arriverez sous une médaille, où la mention ajoute ${points}.`,
    toSave: "Laissez passer l'épreuve de ce tour, pour préparer la suivante.",
    lacking: (round) => fr`Il vous manque une carte de ce rang pour le tour ${round}.`,
    spare: "Une carte de réserve de cette pile servira le plus longtemps.",
    handIn: (price, years) =>
      fr`Son rang est au calendrier, et il coûte ${price} sur vos ${years}.`,
    honours: (price, points) => fr`Pour ${price} en tout, réussir rapporte ${points} de plus.`,
    arm: (price) => fr`Gagné ou perdu, vous payez, et aucun n'est moins cher : ${price}.`,
    save: "Vos années devraient rapporter davantage à une prochaine épreuve.",
    stuck: "Aucune épreuve n'est possible ici, et plus rien ne vaut le déplacement.",
    retry: "Cette note vous coûte des points, et un second essai peut en rapporter 2.",
  },
} satisfies typeof english;
