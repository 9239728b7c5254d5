import type { Scene } from "#client/tabletop/game-client.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { idsOf } from "#shared/games/hogwarts/core/content/name.ts";
import { legal } from "#shared/games/hogwarts/year/moves.ts";
import type { Phase, View, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { pupilAt } from "#shared/games/hogwarts/year/teams.ts";
import { matchStatus } from "../../quidditch/narration/status.ts";
import { statusWords } from "../words/status.ts";
import { sideNames } from "./names.ts";

export type Asking = Exclude<Phase["type"], "match" | "forfeit">;

const yours = statusWords.of("yours");

/** What a square offers, in the order in which it is worth saying. */
const offers = statusWords.of("offers");

const AT_THE_START = ["mission", "wait"] as const;

function prompt(view: View, you: Seat, phase: Asking): string {
  const offered = phase === "place" ? idsOf(offers.value) : phase === "start" ? AT_THE_START : [];
  const type = offered.find((each) => legal(view, you, each).length > 0);
  return type ? offers.value[type] : yours.value[phase];
}

const reports = statusWords.of("reports");

export function status(scene: Scene<Year>): string {
  const { view, you, actors, names } = scene;
  const { phase } = view;
  const actor = actors[0] ?? view.turn;
  if (phase.type === "match") return matchStatus(phase.match, sideNames(scene), actor === you);
  if (phase.type === "fight" && phase.fight.foe.kind === "clash") {
    const mayFlee = actor === you && pupilAt(view, actor).objects.includes("cloak");
    return mayFlee ? reports.value.cloak : reports.value.clash;
  }
  if (phase.type === "over") return yours.value.over;
  if (actor === you) {
    if (phase.type === "fight" && phase.fight.incoming) return reports.value.answer;
    if (phase.type === "fight" && phase.fight.go >= phase.fight.corners.length)
      return reports.value.runner;
    return phase.type === "forfeit"
      ? yours.value.forfeit(phase.left)
      : prompt(view, actor, phase.type);
  }
  if (phase.type === "pick") return reports.value.picking(at(names, actor));
  const doing = phase.type === "choose" || phase.type === "fight" ? phase.type : "other";
  return reports.value[doing](at(names, actor));
}
