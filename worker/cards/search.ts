import { squash } from "#shared/games/raid/cards/folding.ts";
import type { CardLanguage } from "#shared/games/raid/cards/languages.ts";
import { readNumber, readQuery } from "#shared/games/raid/cards/mention.ts";
import {
  type Found,
  type SearchQuery,
  type SearchReply,
  searchReply,
} from "#shared/games/raid/cards/replies.ts";
import { allRounds, findByName, shortRounds } from "./by-name.ts";
import { findByNumber, type Place, placesOfCode, placesOfPrint } from "./by-number.ts";
import { languagesFrom, onceEach } from "./found.ts";
import type { CardService } from "./service.ts";
import { listSets, listSetsIfUp, type SetList, setsOfCode, setsOfSize, withSets } from "./sets.ts";

/** A French list often has English names, so the name is checked in both languages. */
async function findAt(
  service: CardService,
  language: CardLanguage,
  places: Place[],
  name: string,
): Promise<SearchReply> {
  const prints = await Promise.all(
    languagesFrom(language).map((each) => findByNumber(service, each, places)),
  );
  const numbered = onceEach(prints.flat());
  const named = prints.flat().filter((card) => !name || squash(card.name) === squash(name));
  if (named.length > 0 || !name) {
    const cards = numbered.filter(({ id }) => named.some((card) => card.id === id));
    return { cards, more: false, mismatch: false };
  }
  const { cards, more } = await findByName(service, name, shortRounds(name, language));
  return { cards: onceEach([...numbered, ...cards]), more, mismatch: true };
}

/** "47" is the number of "047", and of "SM47". */
function hasNumber(card: Found, number: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/(?<!\d)0+(?=\d)/, "");
  const own = bare(card.number);
  return [own, own.replace(/^[a-z]+/, "")].includes(bare(number));
}

/** A name that is only a code or a printed number, such as "61/202", is taken for that. */
function meant(query: SearchQuery): SearchQuery {
  const read = query.number ? null : readQuery(query.name ?? "");
  return read?.number && !read.name ? { language: query.language, ...read } : query;
}

/** With the list of sets, if the search had to ask for it. */
async function find(service: CardService, query: SearchQuery): Promise<[SearchReply, SetList?]> {
  const { language, name = "", set, number: printed = "" } = query;
  const [number = ""] = printed.split("/");
  const size = readNumber(printed)?.size;
  if (set) {
    const places = placesOfCode(await setsOfCode(service, language, set), number);
    return [await findAt(service, language, places, name)];
  }
  if (size) {
    const list = await listSets(service, language);
    const places = placesOfPrint(setsOfSize(list, size), number);
    return [await findAt(service, language, places, name), list];
  }
  const fits = (card: Found): boolean => !number || hasNumber(card, number);
  return [await findByName(service, name, allRounds(name, language), fits)];
}

/**
 * By name, by set and number, by the number as printed, or by a name and either. The reply is
 * cached, and not the calls that make it: each of those would cost three subrequests.
 */
export async function search(service: CardService, query: SearchQuery): Promise<SearchReply> {
  const key = `searches?${new URLSearchParams(query)}`;
  const kept = await service.recall(key, searchReply);
  if (kept) return kept;
  const [found, known] = await find(service, meant(query));
  if (found.cards.length === 0) return found;
  const list = known ?? (await listSetsIfUp(service, query.language));
  if (!list) return found;
  const reply = { ...found, cards: withSets(found.cards, list) };
  await service.keep(key, reply);
  return reply;
}
