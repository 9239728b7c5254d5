import type { Ending, Scene } from "#client/tabletop/game-client.ts";
import { translated } from "#client/ui/language.ts";
import { count, listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type { Outcome } from "#shared/engine/game.ts";
import { DEATH_EATER_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { HORCRUXES, STONE, WAND } from "#shared/games/hogwarts/voldemort/content/tokens.ts";
import { roundsLeft, VICTORS, verdictOf } from "#shared/games/hogwarts/voldemort/meeting.ts";
import { questOf, type Task } from "#shared/games/hogwarts/voldemort/needs.ts";
import {
  hasReturned,
  isDeathEater,
  type Side,
  sideAt,
} from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { Return, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { squareName } from "../../core/map/square-words.ts";
import { objectName, wizardName } from "../../core/names.ts";

export const SIDES = translated<Record<Side, string>>(
  { dark: "The dark side", heroes: "The heroes" },
  { dark: "Le camp des Ténèbres", heroes: "Les héros" },
);

export const TASKS = translated<Record<Task, string>>(
  {
    gather: "Gather 4 tokens",
    graveyard: "Reach the pitch",
    wand: "Find the Wand",
    catch_harry: "Catch Harry",
    weapon: "Find the fang or the sword",
    horcruxes: "Destroy the Horcruxes",
    wait: "Stock up: he is coming back",
    stone: "Get the Stone to Harry",
    catch_voldemort: "Harry, catch Voldemort",
  },
  {
    gather: "Réunir 4 jetons",
    graveyard: "Aller au terrain",
    wand: "Trouver la Baguette",
    catch_harry: "Attraper Harry",
    weapon: "Trouver le crochet ou l'épée",
    horcruxes: "Détruire les Horcruxes",
    wait: "S'armer avant son retour",
    stone: "Trouver la Pierre pour Harry",
    catch_voldemort: "Harry doit croiser Voldemort",
  },
);

const words = translated(
  {
    round: (round: number) => `Round ${round}`,
    returns: (rounds: number) =>
      rounds > 0 ? `Return in ${count(rounds, "round")}` : "Last before the return",
    meets: (rounds: number) =>
      rounds > 0 ? `Meeting in ${count(rounds, "round")}` : "Last before the meeting",
    forecast: {
      dark: "Voldemort wins if he meets Harry",
      heroes: "Harry wins if he meets Voldemort",
      duel: "Harry against Voldemort: one die decides",
      none: "Harry is safe from Voldemort",
    },
    life: (life: number) => `${life} life`,
    no_wand: "Harry held the Stone, and Voldemort faced him without the Wand.",
    no_stone: "Voldemort held the Wand, and Harry faced him without the Stone.",
    horcruxes_left: "Voldemort held the Wand, and a Horcrux still stood.",
    final_roll: (winner: string) => `${winner} won the last roll.`,
    resigned: "The other side gave up.",
    destroyed: "Horcruxes destroyed",
    beaten: "Death Eaters beaten",
    rounds: "Rounds",
    unfound: "Not found",
  },
  {
    round: (round) => `Manche ${round}`,
    returns: (rounds) =>
      rounds > 0 ? `Retour dans ${count(rounds, "manche")}` : "Dernière avant le retour",
    meets: (rounds) =>
      rounds > 0 ? `Rencontre dans ${count(rounds, "manche")}` : "Dernière avant la rencontre",
    forecast: {
      dark: "Voldemort gagne s'il croise Harry",
      heroes: "Harry gagne s'il croise Voldemort",
      duel: "Harry contre Voldemort : un dé décide",
      none: "Harry ne craint pas Voldemort",
    },
    life: (life) => `${life} PV`,
    no_wand: "Harry avait la Pierre, et Voldemort l'a affronté sans la Baguette.",
    no_stone: "Voldemort avait la Baguette, et Harry l'a affronté sans la Pierre.",
    horcruxes_left: "Voldemort avait la Baguette, et il restait un Horcruxe.",
    final_roll: (winner) => fr`${winner} a gagné l'ultime lancer.`,
    resigned: "L'autre camp a abandonné.",
    destroyed: "Horcruxes détruits",
    beaten: "Mangemorts vaincus",
    rounds: "Manches",
    unfound: "Non trouvée",
  },
);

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
