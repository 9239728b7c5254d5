import { playerName } from "#client/net/player.ts";
import { at } from "#shared/engine/list.ts";
import { type Picture, wordAlias } from "#shared/protocol/aliases.ts";
import { likeness, tidyName } from "#shared/text/names.ts";
import { aliasWords } from "./words/aliases.ts";
import { kitWords } from "./words/kit.ts";

/** They belong to no language, so that everyone at a table calls a bot the same. */
const BOT_NAMES = [
  "Pixel",
  "Turbo",
  "Zigzag",
  "Sonar",
  "Cosmo",
  "Radar",
  "Kiwi",
  "Tango",
  "Atlas",
  "Bingo",
  "Mango",
  "Domino",
  "Pluto",
  "Delta",
  "Nimbus",
  "Nova",
];

const words = kitWords.of("names");

export const levelNames = kitWords.of("levelNames");

export const pictureName = (picture: Picture): string => aliasWords.value.animal(picture);

export interface Named {
  name: string | null;
  alias?: string | null;
}

/** An alias in the reader's language, or else the name as it was sent. */
export function nameOf({ name, alias }: Named): string | null {
  return (alias && wordAlias(alias, aliasWords.value)) || name;
}

/**
 * What each seat is called. A bot is named after its seat, so that the log can tell of it, and takes
 * a spare name if a person has that one.
 */
export function namesOf(seats: readonly ({ kind: string } & Named)[]): string[] {
  const people = seats.map(nameOf);
  const taken = people.flatMap((name) => (name === null ? [] : likeness(name)));
  const isFree = (name: string): boolean => !taken.includes(likeness(name));
  const spare = BOT_NAMES.slice(seats.length).filter(isFree);
  return seats.map(({ kind }, seat) => {
    if (kind !== "bot") return people[seat] ?? words.value.free;
    const usual = at(BOT_NAMES, seat % BOT_NAMES.length);
    return isFree(usual) ? usual : (spare.shift() ?? usual);
  });
}

export function plainName(seat: number): string {
  return words.value.player(seat + 1);
}

/** The name that this browser's player goes by, even if they have given none. */
export function ownName(seat = 0): string {
  return tidyName(playerName.peek()) ?? plainName(seat);
}
