import { language } from "./language.ts";

const HOUR_MS = 3600_000;

export function daysInWords(days: number): string {
  return days.toLocaleString(language.value, { style: "unit", unit: "day", unitDisplay: "long" });
}

/** A time in its largest unit. Hours are rounded first, so a day that has just begun is still a day. */
export function roughly(ms: number): string {
  const hours = Math.round(ms / HOUR_MS);
  if (hours >= 24) return daysInWords(Math.floor(hours / 24));
  if (ms >= HOUR_MS) return `${hours}\u00a0h`;
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return seconds < 120 ? `${seconds}\u00a0s` : `${Math.round(seconds / 60)}\u00a0min`;
}

/** The same for a clock that is watched: its last hour runs by the second. */
export function countdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds >= 3600) return roughly(seconds * 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
