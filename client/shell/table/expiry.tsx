import type { JSX } from "preact";
import { language } from "#client/ui/language.ts";
import { useKeptDays } from "../offer.ts";
import { tableWords } from "../words/table.ts";

const words = tableWords.of("expiry");

export function daysInWords(days: number): string {
  return days.toLocaleString(language.value, { style: "unit", unit: "day", unitDisplay: "long" });
}

/** Says how long the server keeps a table, by the server's own settings. */
export function Expiry({ of }: { of: "unstarted" | "idle" }): JSX.Element | null {
  const days = useKeptDays()?.[of];
  if (days === undefined) return null;
  return <p class="hint">{words.value[of](daysInWords(days))}</p>;
}
