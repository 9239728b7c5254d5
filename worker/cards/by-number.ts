import * as v from "valibot";
import type { CardLanguage } from "#shared/games/raid/cards/languages.ts";
import type { Found } from "#shared/games/raid/cards/replies.ts";
import { type Brief, brief, isPocket, toFound } from "./found.ts";
import type { CardService } from "./service.ts";

/** Where a card may be. */
export interface Place {
  set: string;
  number: string;
}

/** Up to so many places are each asked for. More are asked for together, as a list of ids. */
const FEW_PLACES = 2;

/** The Shiny Vault of Hidden Fates is the one gallery that has no code and is not named for its set. */
const VAULT = { of: "sm115", id: "sma" };

/** What a gallery or a promotional set puts before its numbers. "2023sv" is neither. */
function lettersOf(set: string): string {
  if (set === VAULT.id) return "SV";
  const [, promo, gallery] = /^(swsh|sm|xy|bw|dp|hgss)p$|^[a-z].*\d(tg|gg|sv)$/.exec(set) ?? [];
  return (promo ?? gallery ?? "").toUpperCase();
}

/** A list may leave out a set's letters, or its zeros. */
function placesIn(set: string, number: string): Place[] {
  const letters = lettersOf(set);
  const digits = new RegExp(`^(?:${letters})?0*(\\d.*)$`, "i").exec(number)?.[1];
  if (digits === undefined) return [{ set, number }];
  if (letters) {
    const width = set === VAULT.id ? 1 : letters === "SWSH" || letters === "SV" ? 3 : 2;
    return [{ set, number: letters + digits.padStart(width, "0") }];
  }
  // The service pads a number to three digits, but not to two.
  const spellings = /^0\d$/.test(number) ? [digits, number] : [digits];
  return spellings.map((each) => ({ set, number: each }));
}

/** A gallery's card bears the code of its main set: "HIF SV49". */
export function placesOfCode(sets: string[], number: string): Place[] {
  const letters = /^(?:tg|gg|sv)(?=\d)/i.exec(number)?.[0].toLowerCase();
  const withGallery = (set: string): string[] =>
    !letters || lettersOf(set) ? [set] : [set, set === VAULT.of ? VAULT.id : set + letters];
  return [...new Set(sets.flatMap(withGallery))].flatMap((set) => placesIn(set, number));
}

/** A number as printed has its letters, so "5/30" is in no gallery. */
export function placesOfPrint(sets: string[], number: string): Place[] {
  return sets
    .filter((set) => number.toUpperCase().startsWith(lettersOf(set)))
    .flatMap((set) => placesIn(set, number));
}

async function cardsAt(
  service: CardService,
  language: CardLanguage,
  places: Place[],
): Promise<(Brief | null)[]> {
  if (places.length <= FEW_PLACES) {
    const paths = places.map(({ set, number }) => [set, number].map(encodeURIComponent).join("/"));
    return Promise.all(paths.map((path) => service.get(language, `sets/${path}`, brief)));
  }
  const ids = places.flatMap(({ set, number }) => [
    `${set}-${number}`,
    `${set}-${number.padStart(3, "0")}`,
  ]);
  const filter = encodeURIComponent([...new Set(ids)].join("|"));
  return (await service.get(language, `cards?id=eq:${filter}`, v.array(brief))) ?? [];
}

/** The card in each of these places that has one, in two subrequests at most. */
export async function findByNumber(
  service: CardService,
  language: CardLanguage,
  places: Place[],
): Promise<Found[]> {
  const cards = await cardsAt(service, language, places);
  return cards.flatMap((card) => (card && !isPocket(card) ? [toFound(card, language)] : []));
}
