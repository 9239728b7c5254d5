import { fr } from "#client/ui/typography.ts";
import { MARK_TO_BEAT } from "#shared/games/spell-master/challenge.ts";
import type english from "../en/daily.ts";

export default {
  name: "Contrôle de sorts",
  brief: `Trois tours pour trois épreuves. À chaque tour, apprenez une carte d'un rang ouvert, gagnez ses années en allant vers un livre ou une baguette, et présentez-la. Une épreuve vaut 4 points, et votre adversaire en a ${MARK_TO_BEAT}.`,
  goal: `Dépassez ${MARK_TO_BEAT} points, du tour 4 au tour 6.`,
  cutOff: (won) =>
    won
      ? fr`Vous avez battu la note de votre adversaire.`
      : fr`Le contrôle est fini, et il fallait plus de ${MARK_TO_BEAT} points.`,
} satisfies typeof english;
