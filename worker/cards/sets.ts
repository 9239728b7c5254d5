import * as v from "valibot";
import type { CardLanguage } from "#shared/games/raid/cards/languages.ts";
import type { Found } from "#shared/games/raid/cards/replies.ts";
import { isPocket, languagesFrom, setOf } from "./found.ts";
import { type CardService, ServiceError } from "./service.ts";

const sets = v.array(
  v.object({
    id: v.string(),
    name: v.nullish(v.string()),
    cardCount: v.nullish(v.object({ official: v.nullish(v.number()) })),
  }),
);

export type SetList = v.InferOutput<typeof sets>;

/** A code stands for a set and its galleries. Any longer answer is not about the code. */
const MOST_SETS = 3;

/** The promotional sets for which the service knows no such code. */
const UNCODED = new Map([
  ["PR-SW", "swshp"],
  ["SP", "swshp"],
]);

async function listIn(service: CardService, language: CardLanguage): Promise<SetList> {
  const list = await service.cached(language, "sets", sets);
  if (list === null) throw new ServiceError("service_down", "has no list of sets");
  return list;
}

/** Every set of either language. One that both have comes first with its name in the first. */
export async function listSets(service: CardService, first: CardLanguage): Promise<SetList> {
  const lists = await Promise.all(languagesFrom(first).map((each) => listIn(service, each)));
  return lists.flat();
}

/** Null if the service fails: a search does without the names of sets. */
export function listSetsIfUp(
  service: CardService,
  language: CardLanguage,
): Promise<SetList | null> {
  return listIn(service, language).catch((error: unknown) => {
    if (error instanceof ServiceError) return null;
    throw error;
  });
}

export function setsOfSize(list: SetList, size: number): string[] {
  const ids = list.filter(({ cardCount }) => cardCount?.official === size).map(({ id }) => id);
  return [...new Set(ids)].filter((id) => !isPocket({ id: `${id}-` }));
}

/**
 * The ids of the sets that a code may mean. What is no code is taken for an id, such as "sv01".
 * A French code may be another set's English one (DEX), and comes first for a French card.
 */
export async function setsOfCode(
  service: CardService,
  language: CardLanguage,
  typed: string,
): Promise<string[]> {
  const code = typed.toUpperCase();
  // Deck lists write "CRZ-GG" and "PR-SV" for the service's "CRZ:GG" and "SVP".
  const abbreviation = code.startsWith("PR-") ? `${code.slice(3)}P` : code.replace("-", ":");
  const ask = async (where: CardLanguage, field: string, value: string): Promise<string[]> => {
    // The service takes "eq:151" for a number, which equals no text.
    const filter = `${/^\d+$/.test(value) ? "" : "eq:"}${encodeURIComponent(value)}`;
    const found = await service.get(where, `sets?${field}=${filter}`, sets);
    return found && found.length <= MOST_SETS ? found.map(({ id }) => id) : [];
  };
  const [french, official, online] = await Promise.all([
    ask("fr", "abbreviation.localized", abbreviation),
    ask("en", "abbreviation.official", abbreviation),
    ask("en", "tcgOnline", code),
  ]);
  const english = [...official, ...online];
  const coded = language === "fr" || english.length === 0 ? [...french, ...english] : english;
  if (coded.length === 0) return [UNCODED.get(code) ?? typed.toLowerCase()];
  // "g1" is the id of Generations, and "G1" the code of Gym Heroes.
  return [...new Set(/^[a-z]+\d+$/.test(typed) ? [typed, ...coded] : coded)];
}

/** Adds what tells two cards of one name apart in the hand. */
export function withSets(cards: Found[], list: SetList): Found[] {
  const byId = new Map(list.toReversed().map((set) => [set.id, set]));
  return cards.map((card) => {
    const { name, cardCount } = byId.get(setOf(card.id)) ?? {};
    const size = cardCount?.official;
    return name ? { ...card, set: { name, ...(size ? { size } : {}) } } : card;
  });
}
