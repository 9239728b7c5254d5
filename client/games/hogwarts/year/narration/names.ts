import type { Scene } from "#client/tabletop/game-client.ts";
import { listOf } from "#client/ui/phrasing.ts";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { foeCard } from "#shared/games/hogwarts/year/fight/fighters.ts";
import { CARDS } from "#shared/games/hogwarts/year/hand.ts";
import type { CardId, Opponent, Year } from "#shared/games/hogwarts/year/shapes.ts";
import { membersOf } from "#shared/games/hogwarts/year/teams.ts";
import { wizardName } from "../../core/names.ts";
import type { SideNames } from "../../quidditch/narration/names.ts";
import { spoken } from "../words/content.ts";
import { namesWords } from "../words/names.ts";

export type Cast = Pick<Scene<Year>, "view" | "names">;

const words = namesWords.of("names");

export const cardName = (card: CardId): string => spoken(CARDS[card].name);

export const teamName = ({ view, names }: Cast, team: number): string =>
  listOf(membersOf(view, team).map((seat) => at(names, seat)));

export function foeName(foe: Opponent | null): string {
  if (foe?.kind === "death-eater") return wizardName(foe.sheet);
  const card = foe && foeCard(foe);
  return card ? spoken(card.name) : words.value.foe;
}

/** In a fight, a null seat is the foe. */
export function fighterName({ view: { phase }, names }: Cast, seat: Seat | null): string {
  return seat === null ? foeName(phase.type === "fight" ? phase.fight.foe : null) : at(names, seat);
}

export function sideNames({ view: { phase, turn }, names }: Cast): SideNames {
  const { home, away } = words.value;
  if (phase.type !== "match") return [home, away];
  return [at(names, turn), phase.rival === null ? away : at(names, phase.rival)];
}
