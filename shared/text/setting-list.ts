/** The items of a setting that separates them by commas. */
export function itemsOf(setting: string): string[] {
  return setting.split(",").flatMap((item) => item.trim() || []);
}
