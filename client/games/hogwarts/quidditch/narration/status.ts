import { type Match, roleOf } from "#shared/games/hogwarts/quidditch/match.ts";
import { canShoot, ownCarrier } from "#shared/games/hogwarts/quidditch/quaffle.ts";
import { statusWords } from "../words/status.ts";
import type { SideNames } from "./names.ts";

const status = statusWords.of("status");

export function matchStatus(match: Match, names: SideNames, yourTurn: boolean): string {
  const words = status.value;
  if (!yourTurn)
    return words[match.phase.type === "lineUp" ? "placing" : "theirs"](names[match.turn]);
  if (match.phase.type !== "actions") return words[match.phase.type];
  if (match.actions <= 0) return words.spent;
  const holder = ownCarrier(match);
  if (holder === null) return words.fetch(match.actions);
  if (roleOf(holder) === "keeper") return words.restart(match.actions);
  return (canShoot(match) ? words.shoot : words.carry)(match.actions);
}
