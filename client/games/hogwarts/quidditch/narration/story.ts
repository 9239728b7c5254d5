import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { MatchEvent } from "#shared/games/hogwarts/quidditch/events.ts";
import { type Piece, roleOf, sideOf } from "#shared/games/hogwarts/quidditch/match.ts";
import { CARD_NAMES, ROLES, type SideNames } from "./names.ts";

const story = translated(
  {
    player: (role: string, name: string) => `${name}’s ${role}`,
    opened: "The teams take the pitch.",
    linedUp: (name: string) => `${name}’s team is in place.`,
    started: (name: string) => `${name} wins the toss.`,
    turn: (name: string, actions: number) => `${name} rolls ${actions} actions.`,
    caught: (name: string) => `${name} picks up the Quaffle.`,
    stole: (name: string) => `${name} steals the Quaffle!`,
    passed: (name: string) => `${name} passes.`,
    goal: (name: string) => `${name} scores!`,
    saved: (name: string) => `${name} shoots: saved!`,
    putBack: "The Quaffle goes to the shooting line.",
    beat: (name: string, squares: number) => `${name} hits a Bludger ${count(squares, "square")}.`,
    dodged: (player: string) => `${player} dodges.`,
    out: (player: string) => `${player} is knocked out!`,
    drew: (name: string, card: string | null) => `${name} draws ${card ?? "a Quidditch card"}.`,
    race: (name: string) => `${name} wins the first phase. After the Snitch!`,
    dashed: (name: string, squares: number) => `${name}’s seeker flies ${squares} squares.`,
    card: (name: string, card: string) => `${name} plays ${card}.`,
    won: (name: string) => `${name} catches the Snitch!`,
  },
  {
    player: (role, name) => `Un ${role} de l’équipe ${name}`,
    opened: "Les équipes entrent sur le terrain.",
    linedUp: (name) => `${name} a placé son équipe.`,
    started: (name) => `${name} gagne le tirage au sort.`,
    turn: (name, actions) => `${name} obtient ${actions} actions.`,
    caught: (name) => `${name} ramasse le Souafle.`,
    stole: (name) => fr`${name} vole le Souafle !`,
    passed: (name) => `${name} fait une passe.`,
    goal: (name) => fr`${name} marque !`,
    saved: (name) => fr`${name} tire : arrêt du gardien !`,
    putBack: "Le Souafle revient sur la ligne de tir.",
    beat: (name, squares) => `${name} envoie un Cognard à ${count(squares, "case")}.`,
    dodged: (player) => `${player} esquive.`,
    out: (player) => fr`${player} est éliminé !`,
    drew: (name, card) =>
      card ? fr`${name} pioche « ${card} ».` : `${name} pioche une carte Quidditch.`,
    race: (name) => fr`${name} gagne la première phase. Place au Vif d'or !`,
    dashed: (name, squares) => `${name} avance son attrapeur de ${squares} cases.`,
    card: (name, card) => fr`${name} joue « ${card} ».`,
    won: (name) => fr`${name} attrape le Vif d'or !`,
  },
);

export function tellMatch(event: MatchEvent, names: SideNames): string | null {
  const words = story.value;
  const owner = (piece: Piece): string => names[sideOf(piece)];
  switch (event.type) {
    case "matchOpened":
      return words.opened;
    case "matchLinedUp":
      return words.linedUp(names[event.side]);
    case "matchStarted":
      return words.started(names[event.first]);
    case "matchTurn":
      return words.turn(names[event.side], event.dice[0] + event.dice[1]);
    case "matchFlew":
      return null;
    case "matchCaught":
      return words.caught(owner(event.piece));
    case "matchStole":
      return words.stole(owner(event.piece));
    case "matchPassed":
      return words.passed(owner(event.from));
    case "matchShot":
      return (event.goal ? words.goal : words.saved)(owner(event.piece));
    case "matchPutBack":
      return words.putBack;
    case "matchBeat":
      return words.beat(owner(event.piece), event.path.length - 1);
    case "matchDodge": {
      const player = words.player(
        ROLES.value[roleOf(event.piece)].toLowerCase(),
        owner(event.piece),
      );
      return (event.out ? words.out : words.dodged)(player);
    }
    case "matchDrew":
      return words.drew(names[event.side], event.card && CARD_NAMES.value[event.card]);
    case "matchRace":
      return words.race(names[event.side]);
    case "matchDashed":
      return words.dashed(names[event.side], event.dice[0] + event.dice[1]);
    case "matchCard":
      return words.card(names[event.side], CARD_NAMES.value[event.card]);
    case "matchWon":
      return words.won(names[event.side]);
  }
}
