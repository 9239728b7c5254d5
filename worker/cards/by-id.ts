import type { CardLanguage } from "#shared/games/raid/cards/languages.ts";
import { type CardReading, readCard } from "#shared/games/raid/cards/tcgdex.ts";
import { needsEnglish, withEnglish } from "#shared/games/raid/cards/translation.ts";
import { brief } from "./found.ts";
import type { CardService } from "./service.ts";

/** If the English card is needed and fails to come, so does this one: it would be played wrong. */
export async function cardById(
  service: CardService,
  language: CardLanguage,
  id: string,
): Promise<CardReading | null> {
  const source = await service.cached(language, `cards/${encodeURIComponent(id)}`, brief);
  if (source === null) return null;
  const own = readCard(source);
  if (!needsEnglish(own, language)) return own;
  // The service also takes a name for an id.
  const english = await service.cached("en", `cards/${encodeURIComponent(source.id)}`, brief);
  return withEnglish(own, english, language);
}
