import type { Seat } from "#shared/engine/game.ts";
import { PICTURES, type Picture } from "#shared/protocol/aliases.ts";
import type { CommandOf } from "#shared/protocol/commands.ts";
import { playerPicture } from "./player.ts";
import { randomToken } from "./random.ts";

export function ownPicture(): Picture | undefined {
  return PICTURES.find((id) => id === playerPicture.value);
}

/** The command by which this browser's player sits down. */
export function sitAs(name: string, seat?: Seat): CommandOf<"sit"> {
  return { type: "sit", name, seat, picture: ownPicture(), salt: randomToken() };
}
