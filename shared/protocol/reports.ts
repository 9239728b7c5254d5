/** Why a player may report a table. Nothing is typed, so a report can carry no message. */
export const REPORT_REASONS = ["unkind", "stalling", "cheating", "broken", "other"] as const;

export type ReportReason = (typeof REPORT_REASONS)[number];
