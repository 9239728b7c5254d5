// The package's `tablee/rules`. Whatever is exported here is promised to those who write bots.
import { type Chance, seeded as stream } from "#shared/engine/chance.ts";
import { type PublicRules, publicRules } from "#shared/engine/public-rules.ts";
import type { OwnBot } from "#shared/engine/self-play.ts";
import { GAMES } from "./registry.ts";
import type { Content, GameId, GameShapes } from "./shapes.ts";

export type { Chance } from "#shared/engine/chance.ts";
export type { Report } from "#shared/engine/contest.ts";
export type { Level, Outcome, Seat } from "#shared/engine/game.ts";
export type { Content, GameEvent, GameId, Move, Options, State, View } from "./shapes.ts";

export type Rules<Id extends GameId> = PublicRules<GameShapes[Id], Content<Id>>;
export type Bot<Id extends GameId> = OwnBot<GameShapes[Id]>;

export const games = Object.fromEntries(
  [...GAMES].map(([id, game]) => [id, publicRules(game)]),
) as unknown as { readonly [Id in GameId]: Rules<Id> };

/** The same seed gives the same draws. */
export function seeded(seed: string | number): Chance {
  return stream(seed);
}
