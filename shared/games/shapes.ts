import type { Content as AelwynContent } from "./aelwyn/content/index.ts";
import type { Aelwyn } from "./aelwyn/shapes.ts";
import type { Content as HarmoneContent } from "./harmone/content/index.ts";
import type { Harmone } from "./harmone/shapes.ts";
import type { Content as QuidditchContent } from "./hogwarts/quidditch/content/index.ts";
import type { Quidditch } from "./hogwarts/quidditch/shapes.ts";
import type { Content as ReturnContent } from "./hogwarts/voldemort/content/index.ts";
import type { Return } from "./hogwarts/voldemort/shapes.ts";
import type { Content as YearContent } from "./hogwarts/year/content/index.ts";
import type { Year } from "./hogwarts/year/shapes.ts";
import type { Content as RaidContent } from "./raid/content/index.ts";
import type { Raid } from "./raid/shapes.ts";
import type { Content as SpellMasterContent } from "./spell-master/content/index.ts";
import type { SpellMaster } from "./spell-master/shapes.ts";

/** The types of the registry's games, by id, for those who use the package. It brings in no code. */
export interface GameShapes {
  raid: Raid & { content: RaidContent };
  harmone: Harmone & { content: HarmoneContent };
  aelwyn: Aelwyn & { content: AelwynContent };
  "spell-master": SpellMaster & { content: SpellMasterContent };
  hogwarts: Year & { content: YearContent };
  quidditch: Quidditch & { content: QuidditchContent };
  voldemort: Return & { content: ReturnContent };
}

export type GameId = keyof GameShapes;

export type Options<Id extends GameId> = GameShapes[Id]["options"];
export type State<Id extends GameId> = GameShapes[Id]["state"];
export type View<Id extends GameId> = GameShapes[Id]["view"];
export type Move<Id extends GameId> = GameShapes[Id]["move"];
export type GameEvent<Id extends GameId> = GameShapes[Id]["event"];
export type Content<Id extends GameId> = GameShapes[Id]["content"];
