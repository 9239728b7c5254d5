import { useEffect, useState } from "preact/hooks";
import { api } from "#client/net/site.ts";
import { nameOf } from "#client/tabletop/names.ts";
import type { LobbyTable } from "#shared/protocol/lobby.ts";

/** Each pause grows by this share of the time spent in sight, so a forgotten tab costs little. */
const SLOWING = 1 / 30;

/** Who sits at a listed table, in the reader's language. */
export function namesAt({ people, names }: LobbyTable): string[] {
  return people.flatMap(({ alias }, index) => nameOf({ alias, name: names[index] ?? null }) ?? []);
}

/** Asks again and again, but only while someone is looking. Null until the first answer. */
export function useLobby(game: string | undefined, everyMs: number): LobbyTable[] | "down" | null {
  const [tables, setTables] = useState<LobbyTable[] | "down" | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stay = new AbortController();
    const watch = (): void => {
      stay.abort();
      clearTimeout(timer);
      stay = new AbortController();
      const { signal } = stay;
      const began = Date.now();
      const ask = async (): Promise<void> => {
        const reply = await api.lobby({ game });
        if (signal.aborted) return;
        setTables("error" in reply ? "down" : reply.tables);
        timer = setTimeout(ask, everyMs + (Date.now() - began) * SLOWING);
      };
      if (!document.hidden) ask();
    };
    setTables(null);
    watch();
    document.addEventListener("visibilitychange", watch);
    return () => {
      stay.abort();
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", watch);
    };
  }, [game]);
  return tables;
}
