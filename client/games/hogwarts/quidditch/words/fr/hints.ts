import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/hints.ts";

export default {
  advice: {
    fly: (player, goal) => `Envoyez votre ${player} ${goal}.`,
    toQuaffle: "sur le Souafle",
    toBludger: "sur un Cognard",
    forward: (squares) => `en avant de ${squares}`,
    back: (squares) => `en arrière de ${squares}`,
    aside: (squares) => `de côté de ${squares}`,
    steal: (player) => `Prenez le Souafle avec votre ${player}.`,
    pass: (player) => `Passez à votre ${player}.`,
    beat: (role) => `Visez leur ${role}.`,
    boost: (card) => fr`Jouez « ${card} ».`,
    away: "Envoyez le Cognard où vous voulez.",
    lineUp: "Gardez le placement habituel.",
    shoot: "Tirez.",
    rest: "Finissez votre tour.",
    dash: "Lancez les dés.",
  },

  reasons: {
    lineUp: "Un poursuiveur part à côté du Souafle, et un batteur à côté d'un Cognard.",
    shot: (odds) => fr`Le tir a ${odds} de chances d'entrer, et un but fait piocher une carte.`,
    openGoal: "Leur gardien est éliminé : tous les tirs entrent.",
    attack: "De là, vous pouvez tirer ce tour-ci.",
    onLine: "Vous atteignez la ligne de tir, pour tirer au prochain tour.",
    advance: (rows) =>
      fr`Aucun tir n'est à portée. Il restera ${count(rows, "rangée")} à franchir.`,
    scrum: "Le Souafle est enfermé : il faut bouger des joueurs pour que quelqu'un puisse tirer.",
    loose: "Le Souafle est libre, et le ramasser ne coûte rien.",
    chase: (squares) => `Ce poursuiveur sera à ${count(squares, "case")} du Souafle.`,
    cover: "Leur gardien a le Souafle : attendez-le plus près du milieu du terrain.",
    hunt: (odds) => fr`De là, le Cognard a ${odds} de chances d'éliminer un joueur.`,
    hit: (odds) => fr`Par là, le Cognard a ${odds} de chances d'éliminer un joueur.`,
    miss: "Aucun adversaire n'est dans l'axe du Cognard.",
    steal: "Leur attaque s'arrête, et la vôtre part de là.",
    pass: (cost) =>
      fr`Seul un poursuiveur peut porter le Souafle jusqu'au tir. La passe coûte ${count(cost, "action")}.`,
    idle: (left) =>
      fr`Avec ${count(left, "action")}, ni tir, ni Souafle, ni Cognard utile n'est à portée.`,
    keep: "Leur attrapeur est trop près du départ : votre carte servira mieux plus tard.",
    dash: (left) => fr`Le Vif d'or est à ${count(left, "case")}.`,
    finish: "Elle boucle le tour : vous attrapez le Vif d'or !",
  },
} satisfies typeof english;
