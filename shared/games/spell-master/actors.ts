import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { isBusy, seatsOf } from "./duel.ts";
import { yetToVote } from "./jury.ts";
import type { PublicState } from "./shapes.ts";

export function actors({ phase, turn, wizards }: PublicState): Seat[] {
  switch (phase.type) {
    case "enrol":
      return range(wizards.length).filter((seat) => at(wizards, seat).character === null);
    case "walk":
    case "draw":
      return [turn];
    case "exam":
      return phase.stage === "vote" ? yetToVote(phase.ballots, [turn]) : [turn];
    case "duel":
      if (!phase.duellists.some(isBusy)) return yetToVote(phase.ballots, seatsOf(phase));
      return phase.duellists.filter(isBusy).map(({ seat }) => seat);
    case "over":
      return [];
  }
}
