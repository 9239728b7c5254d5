import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { DEATH_EATER_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { HORCRUXES, STONE, WAND } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { roundsLeft, VICTORS, verdictOf } from "#shared/games/hogwarts/voldemort/meeting.ts";
import { questOf } from "#shared/games/hogwarts/voldemort/needs.ts";
import { hasReturned, isDeathEater, sideAt } from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { squareName } from "../../core/map/square-words.ts";
import { objectName, wizardName } from "../../core/names.ts";
import { statusWords } from "../words/status.ts";

export const SIDES = statusWords.of("sides");
export const TASKS = statusWords.of("tasks");
const words = statusWords.of("position");

/** The round, and the countdown if one is running. */
export function calendar(view: View): string {
  const { type } = view.phase;
  const left = type === "final" || type === "over" ? null : roundsLeft(view);
  const { round, returns, meets } = words.value;
  if (left === null) return round(view.round);
  return `${round(view.round)} · ${hasReturned(view) ? meets(left) : returns(left)}`;
}

/** How a meeting of Harry and Voldemort would go, once there can be one. */
export function forecast(view: View, taking: readonly string[] = []): string | null {
  if (!hasReturned(view)) return null;
  const verdict = verdictOf(view, taking);
  return words.value.forecast[verdict ? (VICTORS[verdict] ?? "duel") : "none"];
}

export function describe({ view }: Scene<Return>): string {
  const quests = (["dark", "heroes"] as const).map((side) => {
    const { task, needs } = questOf(view, side);
    const lacking = needs.flatMap(({ object, square }) =>
      square ? `${objectName(object)} (${squareName(square)})` : [],
    );
    return [SIDES.value[side], TASKS.value[task], ...lacking].join(", ");
  });
  const pawns = view.pawns.map(({ sheet, square, life, tokens }) =>
    [wizardName(sheet), squareName(square), words.value.life(life), ...tokens.map(objectName)].join(
      ", ",
    ),
  );
  return `${[calendar(view), forecast(view) ?? [], quests, pawns].flat().join(". ")}.`;
}

function why(view: View, { reason, winners }: Outcome): string {
  if (reason === "no_wand" || reason === "no_stone" || reason === "horcruxes_left") {
    return words.value[reason];
  }
  if (reason !== "final_roll") return words.value.resigned;
  const dark = sideAt(view, winners[0] ?? null) === "dark";
  return words.value.final_roll(wizardName(dark ? "voldemort" : "harry"));
}

export function ending({ view }: Scene<Return>, outcome: Outcome): Ending {
  const { destroyed, beaten, rounds, unfound } = words.value;
  const outOf = (left: number, all: number): string => `${all - left} / ${all}`;
  const deathEaters = view.pawns.filter(({ sheet }) => isDeathEater(sheet)).length;
  const hallows = ([STONE, WAND] as const).map((hallow) => {
    const holders = view.pawns.filter(({ tokens }) => tokens.includes(hallow));
    const value = listOf(holders.map(({ sheet }) => wizardName(sheet))) || unfound;
    return { label: objectName(hallow), value };
  });
  const war = [...hallows, { label: beaten, value: outOf(deathEaters, DEATH_EATER_IDS.length) }];
  return {
    why: why(view, outcome),
    lines: [
      { label: destroyed, value: outOf(view.horcruxes.length, HORCRUXES.length) },
      ...(hasReturned(view) && view.phase.type !== "post" ? war : []),
      { label: rounds, value: String(view.round) },
    ],
  };
}
