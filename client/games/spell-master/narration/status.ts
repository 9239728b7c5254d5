import type { Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import { actors as actorsOf } from "#shared/games/spell-master/actors.ts";
import { isBusy } from "#shared/games/spell-master/duel.ts";
import type { SpellMaster, View } from "#shared/games/spell-master/shapes.ts";
import { unreadReports } from "../desk/unread.ts";
import { errandOf, yearsLacking, yearsShortOfHonours } from "../hall/errand.ts";
import { statusWords } from "../words/status.ts";

const yours = statusWords.of("yours");
const findYears = statusWords.of("findYears");
const saveUp = statusWords.of("saveUp");
const theirs = statusWords.of("theirs");

function task(view: View): keyof typeof yours.value | "findYears" | "saveUp" {
  const { phase, you, wizards, turn } = view;
  switch (phase.type) {
    case "exam":
      return phase.stage === "answer" && at(wizards, turn).level === "preschool"
        ? "trace"
        : phase.stage;
    case "duel": {
      const stage = phase.duellists.find(({ seat }) => seat === you)?.stage;
      return !stage || stage === "done" || stage === "unarmed" ? "favour" : stage;
    }
    case "enrol":
      return "enrol";
    case "draw":
      return phase.cause === "house" ? "draw" : "redraw";
    default:
      return errandOf(view);
  }
}

export function status({ view, you, names }: Scene<SpellMaster>): string {
  if (view.phase.type !== "enrol" && unreadReports(view).length > 0) return yours.value.read;
  // The scene's own actors lag behind its view while a move's events are shown.
  const actors = actorsOf(view);
  if (you !== null && actors.includes(you)) {
    const next = task(view);
    if (next === "saveUp") return saveUp.value(yearsShortOfHonours(view));
    return next === "findYears" ? findYears.value(yearsLacking(view)) : yours.value[next];
  }
  const { phase } = view;
  const voting =
    (phase.type === "exam" && phase.stage === "vote") ||
    (phase.type === "duel" && !phase.duellists.some(isBusy));
  const seats = phase.type === "duel" && !voting ? phase.duellists.map(({ seat }) => seat) : actors;
  return theirs.value[voting ? "vote" : phase.type](listOf(seats.map((seat) => at(names, seat))));
}
