// Who someone is at a table: what they typed at a private one, and what is drawn for them at a listed one.
import { type Chance, digest, Stream, streamKey } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import { aliasName, PICTURES, type Picture, TRAIT_IDS } from "#shared/protocol/aliases.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { tidyName, toldApart } from "#shared/text/names.ts";
import type { Place, Table } from "./table.ts";

type Identity = Pick<Place, "name" | "alias" | "picture" | "salt">;

/** The table draws, and not the player: a choice among many names could spell a message. */
function chanceFor({ seed, seq }: Table, seat: Seat): Chance {
  return new Stream(streamKey("aliases", seed, [String(seq), String(seat)]));
}

function freePicture({ seats }: Table, chance: Chance): Picture {
  return chance.pick(PICTURES.filter((id) => !seats.some(({ picture }) => picture === id)));
}

/** An alias whose animal nobody at the table has, the seat's own present one included. */
export function drawAlias(table: Table, seat: Seat): Pick<Place, "alias" | "picture"> {
  const chance = chanceFor(table, seat);
  const picture = freePicture(table, chance);
  return { alias: `${chance.pick(TRAIT_IDS)}-${picture}`, picture };
}

/** A record shows every salt, so among strangers a salt's digest serves in its place. */
export function strangerSalt(salt: string | null): string | null {
  return salt === null ? null : digest(salt);
}

export function identityOf(
  table: Table,
  seat: Seat,
  command: CommandOf<"sit">,
): Identity | Failure {
  const { name: typed, salt = null } = command;
  if (table.listed) return { name: typed, salt: strangerSalt(salt), ...drawAlias(table, seat) };
  const name = tidyName(typed);
  if (name === null) return fail("invalid", "name: this would show nothing", "name_refused");
  const taken = table.seats.flatMap((place) => place.name ?? []);
  return {
    name: toldApart(name, taken, LIMITS.nameLength),
    alias: null,
    picture: command.picture ?? freePicture(table, chanceFor(table, seat)),
    salt,
  };
}

/** How a seat appears to everyone but its own key. */
export function publicFace(
  { listed, language }: Table,
  { name, alias, picture }: Place,
): Omit<Identity, "salt"> {
  return { name: listed ? alias && aliasName(alias, language ?? "en") : name, alias, picture };
}
