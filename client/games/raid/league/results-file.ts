import { language } from "#client/ui/language.ts";
import { type Night, resultsOf } from "#shared/games/raid/league/night.ts";
import { bossName, named } from "../narration/names.ts";
import { asText, csvOf } from "./spreadsheet.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("results");

/** "2026-12-31", by this device's clock. Every spreadsheet reads it as a date. */
export function dayOf(at: number): string {
  const date = new Date(at);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function dateOf({ at }: Night): string {
  return new Date(at).toLocaleDateString(language.value, { dateStyle: "long" });
}

/** One row for each child and night. Excel expects semicolons wherever decimals take a comma. */
export function resultsCsv(nights: readonly Night[]): string {
  const { columns, verdicts } = words.value;
  const rows = nights.flatMap((night) =>
    resultsOf(night).map((result) => [
      dayOf(night.at),
      asText(result.name),
      result.raid,
      asText(bossName(night)),
      result.level,
      verdicts[result.verdict],
      result.damage,
      result.teamDamage,
      result.rounds,
      ...[0, 1].map((slot) => asText(named(result.cards[slot] ?? ""))),
      result.power ?? "",
    ]),
  );
  const delimiter = (0.5).toLocaleString(language.value).includes(",") ? ";" : ",";
  return csvOf([columns, ...rows], delimiter);
}
