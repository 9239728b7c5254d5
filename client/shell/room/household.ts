import { useEffect, useState } from "preact/hooks";
import { api } from "#client/net/site.ts";
import { digest } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { ROOM_LIMITS } from "#shared/protocol/limits.ts";
import type { Inside, Member } from "#shared/protocol/room.ts";

/** The keys that a member's device may give to those it brings. They follow from its own, so none is stored. */
export function spareKeys(key: string): string[] {
  return range(ROOM_LIMITS.brought).map((index) => digest(`${key} brings ${index}`).slice(0, 32));
}

/** Which member each spare key is, as the room tells it. Null until the answers fit `brought`. */
export function useBroughtKeys(
  inside: Inside,
  key: string,
  brought: Member[],
): Map<number, string> | null {
  const [known, setKnown] = useState(new Map<number, string>());
  const [tries, setTries] = useState(0);
  const ids = brought.map(({ id }) => id);
  const isKnown = ids.every((id) => known.has(id));
  useEffect(() => {
    if (isKnown) return;
    const asked = spareKeys(key).map(async (spare): Promise<[number, string][]> => {
      const seen = await api.room(inside.id, spare);
      return "error" in seen || seen.you === null ? [] : [[seen.you, spare]];
    });
    Promise.all(asked).then((found) => {
      setKnown(new Map(found.flat()));
      if (found.flat().length < ids.length) setTimeout(() => setTries(tries + 1), 3000);
    });
  }, [ids.join(), tries]);
  return isKnown ? new Map([...known].filter(([id]) => ids.includes(id))) : null;
}
