import { translated } from "#client/ui/language.ts";
import { count, percent } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { knockOutOdds } from "#shared/games/hogwarts/quidditch/bludger.ts";
import { isShutIn } from "#shared/games/hogwarts/quidditch/bot/outlook.ts";
import { rowsToGoal } from "#shared/games/hogwarts/quidditch/bot/tactics.ts";
import { QUIDDITCH_CARDS } from "#shared/games/hogwarts/quidditch/content/cards.ts";
import { passCosts } from "#shared/games/hogwarts/quidditch/flight.ts";
import {
  beaterSquare,
  carrier,
  isRacing,
  LAP,
  type Match,
  type Piece,
  roleOf,
  squareOf,
} from "#shared/games/hogwarts/quidditch/match.ts";
import type { MatchMove } from "#shared/games/hogwarts/quidditch/move.ts";
import { DIRECTIONS, type Square, span } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { leadsToShot, shotOdds } from "#shared/games/hogwarts/quidditch/quaffle.ts";
import { quidditchFace } from "../cards.ts";

const words = translated(
  {
    lineUp: "One chaser starts next to the Quaffle, and one beater next to a Bludger.",
    shot: (odds: string) => `The shot has a ${odds} chance, and a goal draws a card.`,
    openGoal: "Their keeper is out, so every shot scores.",
    attack: "From there you can shoot this turn.",
    onLine: "You reach the shooting line, ready to shoot next turn.",
    advance: (rows: number) => `No shot is in reach. This leaves ${count(rows, "row")} to go.`,
    scrum: "The Quaffle is boxed in: players must move before anyone can shoot.",
    loose: "The Quaffle is loose, and picking it up is free.",
    chase: (squares: number) =>
      `It brings this chaser ${count(squares, "square")} from the Quaffle.`,
    cover: "Their keeper has the Quaffle: wait for it nearer the middle of the pitch.",
    hunt: (odds: string) => `A hit from there has a ${odds} chance of a knock-out.`,
    hit: (odds: string) => `That way, the Bludger has a ${odds} chance of a knock-out.`,
    miss: "No opponent is in line with the Bludger.",
    steal: "They lose their attack, and yours starts from there.",
    pass: (cost: number) =>
      `Only a chaser can carry the Quaffle to a shot. The pass costs ${count(cost, "action")}.`,
    idle: (left: number) => `With ${count(left, "action")}, no shot, steal or hit is in reach.`,
    keep: "Their seeker is too near the start: your card will do more later.",
    dash: (left: number) => `The Snitch is ${count(left, "square")} away.`,
    finish: "It ends the lap: you catch the Snitch!",
  },
  {
    lineUp: "Un poursuiveur part à côté du Souafle, et un batteur à côté d'un Cognard.",
    shot: (odds) => `Le tir a ${odds} de chances d’entrer, et un but fait piocher une carte.`,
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
);

function flightReason(match: Match, piece: Piece, to: Square): string {
  const text = words.value;
  const holder = carrier(match);
  if (isShutIn(match)) return text.scrum;
  if (roleOf(piece) === "beater") {
    return text.hunt(percent(Math.max(...DIRECTIONS.map((way) => knockOutOdds(match, to, way)))));
  }
  if (holder === piece) {
    if (leadsToShot(match, { piece, to })) return text.attack;
    const rows = rowsToGoal(match, to);
    return rows === 0 ? text.onLine : text.advance(rows);
  }
  if (to === match.quaffle) return text.loose;
  if (holder !== null && roleOf(holder) === "keeper") return text.cover;
  return text.chase(span(to, match.quaffle));
}

/** Why the `normal` bot makes a move. */
export function reasonFor(move: MatchMove, match: Match): string {
  const text = words.value;
  const toGo = LAP - match.seekers[match.turn];
  switch (move.type) {
    case "fly":
      return flightReason(match, move.piece, move.to);
    case "pass":
      return text.pass(at(passCosts(match, match.turn), squareOf(match, move.piece) ?? 0));
    case "shoot":
      return shotOdds(match) === 1 ? text.openGoal : text.shot(percent(shotOdds(match)));
    case "beat": {
      const odds = knockOutOdds(match, beaterSquare(match) ?? 0, move.direction);
      return odds > 0 ? text.hit(percent(odds)) : text.miss;
    }
    case "rest":
      return isRacing(match) ? text.keep : text.idle(match.actions);
    case "dash":
      return text.dash(toGo);
    case "boost": {
      const { ahead = 0 } = QUIDDITCH_CARDS[move.card];
      return (ahead === "die" ? 1 : ahead) >= toGo ? text.finish : quidditchFace(move.card).text;
    }
    default:
      return text[move.type];
  }
}
