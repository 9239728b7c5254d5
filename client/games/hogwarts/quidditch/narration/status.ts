import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { type Match, roleOf } from "#shared/games/hogwarts/quidditch/match.ts";
import { canShoot, ownCarrier } from "#shared/games/hogwarts/quidditch/quaffle.ts";
import type { SideNames } from "./names.ts";

const status = translated(
  {
    theirs: (name: string) => `${name} is playing.`,
    placing: (name: string) => `${name} is placing a team.`,
    lineUp: "Place your team, then tap Ready.",
    fetch: (actions: number) => `${count(actions, "action")}: tap a player.`,
    carry: (actions: number) => `${count(actions, "action")}: fly to the far line.`,
    shoot: (actions: number) => `${count(actions, "action")}: you can shoot.`,
    restart: (actions: number) => `${count(actions, "action")}: pass to a chaser.`,
    bludger: "Aim the Bludger: tap an arrow.",
    race: "Roll for your seeker.",
    card: "Play a card, or end your turn.",
  },
  {
    theirs: (name) => `${name} joue.`,
    placing: (name) => `${name} place son équipe.`,
    lineUp: "Placez votre équipe, puis validez.",
    fetch: (actions) => fr`${count(actions, "action")} : touchez un joueur.`,
    carry: (actions) => fr`${count(actions, "action")} : filez vers les anneaux.`,
    shoot: (actions) => fr`${count(actions, "action")} : vous pouvez tirer.`,
    restart: (actions) => fr`${count(actions, "action")} : passez à un poursuiveur.`,
    bludger: "Visez : touchez une flèche.",
    race: "Lancez les dés de votre attrapeur.",
    card: "Jouez une carte, ou finissez votre tour.",
  },
);

export function matchStatus(match: Match, names: SideNames, yourTurn: boolean): string {
  const words = status.value;
  if (!yourTurn)
    return words[match.phase.type === "lineUp" ? "placing" : "theirs"](names[match.turn]);
  if (match.phase.type !== "actions") return words[match.phase.type];
  const holder = ownCarrier(match);
  if (holder === null) return words.fetch(match.actions);
  if (roleOf(holder) === "keeper") return words.restart(match.actions);
  return (canShoot(match) ? words.shoot : words.carry)(match.actions);
}
