import type { JSX } from "preact";
import { language, translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import { useKeptDays } from "../offer.ts";

const words = translated(
  {
    unstarted: (time: string) => `If nothing happens here for ${time}, this table is cleared away.`,
    idle: (time: string) => `This table is kept for ${time}. Save its record to keep the game.`,
  },
  {
    unstarted: (time) => fr`S'il ne s'y passe rien pendant ${time}, cette table est débarrassée.`,
    idle: (time) =>
      fr`Cette table est gardée ${time}. Enregistrez la partie pour la conserver ensuite.`,
  },
);

export function daysInWords(days: number): string {
  return days.toLocaleString(language.value, { style: "unit", unit: "day", unitDisplay: "long" });
}

/** Says how long the server keeps a table, by the server's own settings. */
export function Expiry({ of }: { of: "unstarted" | "idle" }): JSX.Element | null {
  const days = useKeptDays()?.[of];
  if (days === undefined) return null;
  return <p class="hint">{words.value[of](daysInWords(days))}</p>;
}
