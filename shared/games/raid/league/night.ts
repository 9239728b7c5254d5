// A league night, as it is kept: who played in which raid, and how each raid stands.
import * as v from "valibot";
import { text, wholeNumber } from "#shared/engine/schemas.ts";
import { likeness, tidyName } from "#shared/text/names.ts";
import { PAIRS } from "../content/decks.ts";
import { label } from "../effects/card.ts";
import { BOSS_LEVELS, options } from "../options.ts";
import { standing } from "../standing.ts";
import { child, childName, LONGEST_CARD_TEXT, MOST_CHILDREN } from "./roster.ts";

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const LAST_DATE = 8_640_000_000_000_000;
export const LONGEST_TITLE = 60;

const player = v.object({
  name: childName,
  cards: v.pipe(v.array(v.union([label, text(1, LONGEST_CARD_TEXT)])), v.maxLength(2)),
  /** Their strongest attack, if it was known. */
  power: v.nullable(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
});

const nightRaid = v.object({
  /** Its save on this device or, in a room, its table. */
  id,
  /** By pair. Any pair after them is a spare. */
  players: v.pipe(v.array(player), v.minLength(1), v.maxLength(PAIRS)),
  level: v.picklist(BOSS_LEVELS),
  /** As last seen. It outlives the save and the table. */
  standing: v.nullable(standing),
});

export const night = v.object({
  id,
  /** When it began, in milliseconds since 1970. */
  at: wholeNumber(0, LAST_DATE),
  /** The league's name. It may be empty. */
  title: text(0, LONGEST_TITLE),
  boss: options.entries.boss,
  /** The room whose tables the raids are, or null where they are played on this device. */
  room: v.nullable(id),
  raids: v.pipe(v.array(nightRaid), v.minLength(1), v.maxLength(MOST_CHILDREN / PAIRS)),
});

/** What moves a league to another device. It holds no key. */
export const leagueFile = v.object({
  format: v.literal("tablee-league"),
  version: v.literal(1),
  title: text(0, LONGEST_TITLE),
  children: v.pipe(v.array(child), v.maxLength(MOST_CHILDREN)),
  nights: v.array(night),
});

export type Night = v.InferOutput<typeof night>;
export type NightRaid = v.InferOutput<typeof nightRaid>;
export type LeagueFile = v.InferOutput<typeof leagueFile>;

export type Verdict = "won" | "lost" | "unfinished";

export interface ChildResult extends v.InferOutput<typeof player> {
  /** From 1. */
  raid: number;
  level: NightRaid["level"];
  verdict: Verdict;
  /** What this child's pair dealt to the Boss. */
  damage: number;
  teamDamage: number;
  rounds: number;
  teammates: string[];
}

export function verdictOf({ standing }: Pick<NightRaid, "standing">): Verdict {
  return standing?.verdict ?? "unfinished";
}

export function isOver({ raids }: Night): boolean {
  return raids.every((raid) => verdictOf(raid) !== "unfinished");
}

/** Why a latecomer can have no spare pair of this raid. */
export type NoSpare = "noName" | "playing" | "noSpare";

export function hasSpare(raid: NightRaid): boolean {
  return raid.players.length < PAIRS && verdictOf(raid) === "unfinished";
}

/** Gives a latecomer the raid's first spare pair, with all that it has dealt. */
export function withLatecomer(before: Night, raidId: string, typed: string): Night | NoSpare {
  const name = tidyName(typed);
  if (!v.is(childName, name)) return "noName";
  if (resultsOf(before).some((each) => likeness(each.name) === likeness(name))) return "playing";
  const raid = before.raids.find((each) => each.id === raidId);
  if (!raid || !hasSpare(raid)) return "noSpare";
  const players = [...raid.players, { name, cards: [], power: null }];
  return {
    ...before,
    raids: before.raids.map((each) => (each === raid ? { ...raid, players } : each)),
  };
}

export function resultsOf({ raids }: Night): ChildResult[] {
  return raids.flatMap(({ players, level, standing }, index) =>
    players.map((each, pair) => ({
      ...each,
      raid: index + 1,
      level: standing?.level ?? level,
      verdict: verdictOf({ standing }),
      damage: standing?.dealt[pair] ?? 0,
      teamDamage: standing?.damage ?? 0,
      rounds: standing?.round ?? 0,
      teammates: players.flatMap((other) => (other === each ? [] : other.name)),
    })),
  );
}
