import type { JSX } from "preact";
import { daysInWords } from "#client/ui/duration.ts";
import { useKeptDays } from "../offer.ts";
import { tableWords } from "../words/table.ts";

const words = tableWords.of("expiry");

/** Says how long the server keeps a table, by the server's own settings. */
export function Expiry({ of }: { of: "unstarted" | "idle" }): JSX.Element | null {
  const days = useKeptDays()?.[of];
  if (days === undefined) return null;
  return <p class="hint">{words.value[of](daysInWords(days))}</p>;
}
