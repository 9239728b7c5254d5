import { language } from "#client/ui/language.ts";
import { range } from "#shared/engine/list.ts";
import { DAY_MS, type Day, dayAt, today } from "./calendar.ts";

const after = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * DAY_MS);

/** The last seven days, up to today. */
export function thisWeek(): Day[] {
  return range(7).map((index) => after(today(), index - 6));
}

export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && after(text, 0) === text;
}

/** Tomorrow is open too, since a link may come from a friend whose day has begun. */
export const hasCome = (day: Day): boolean => day <= after(today(), 1);

export function dayInWords(day: Day, format: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language.value, { ...format, timeZone: "UTC" });
}
