import { useSignal } from "@preact/signals";
import { useLocation } from "preact-iso/router";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import { lobbyWords } from "../words/lobby.ts";
import type { Seating } from "./play-now.ts";

const words = lobbyWords.of("lobby");

export interface SeatFinder {
  /** Why no button that takes a seat can be pressed just now. */
  whyNot: string | false;
  /** Takes a seat and goes to its table. A double tap takes one. */
  enter(find: () => Promise<Seating>): Promise<void>;
}

export function useSeating(): SeatFinder {
  const { route } = useLocation();
  const busy = useSignal(false);
  return {
    whyNot: busy.value && words.value.busy,
    async enter(find) {
      if (busy.peek()) return;
      busy.value = true;
      const found = await find();
      busy.value = false;
      if ("error" in found) toast(explain(found.error));
      else route(`/t/${found.id}`);
    },
  };
}
