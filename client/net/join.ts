import { digest } from "#shared/engine/chance.ts";
import type { Seat } from "#shared/engine/game.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import { myTable, rememberTable } from "./my-tables.ts";
import { randomToken } from "./random.ts";
import { sitAs } from "./sit.ts";
import { api } from "./site.ts";
import { remembered } from "./storage.ts";

const secret = remembered("secret", (stored) => (typeof stored === "string" ? stored : ""));

/**
 * This browser's key for a table. A new one is made from the browser's own secret, so two tabs, or
 * a reload before an answer, come to the same key and never take two seats.
 */
export function keyFor(id: string): string {
  return myTable(id)?.key ?? derivedKey(id);
}

/** The same for anything else that has a name, such as a room or a code. */
export function derivedKey(name: string): string {
  if (secret.peek() === "") secret.value = randomToken();
  return digest(`${secret.peek()} ${name}`).slice(0, 32);
}

/** Sits this browser at someone else's table. */
export async function joinTable(
  { id, game }: { id: string; game: string },
  name: string,
  seat?: Seat,
): Promise<{ id: string } | Failure> {
  const key = keyFor(id);
  const answer = await api.command(id, key, sitAs(name, seat));
  if ("error" in answer) return answer;
  rememberTable({ id, game, key, state: "waiting" });
  return { id };
}
