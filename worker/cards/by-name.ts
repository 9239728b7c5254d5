import * as v from "valibot";
import { squash } from "#shared/games/raid/cards/folding.ts";
import { CARD_LANGUAGES, type CardLanguage } from "#shared/games/raid/cards/languages.ts";
import type { Found, SearchReply } from "#shared/games/raid/cards/replies.ts";
import { type Brief, brief, isPocket, languagesFrom, onceEach, toFound } from "./found.ts";
import { type CardService, ServiceError } from "./service.ts";
import { spellings, stretches } from "./spellings.ts";

/** Pikachu, the most printed, fits. */
const MOST_LISTED = 400;
/** Far more than are listed, since most of what a short stretch brings is sifted out. */
const PAGE = 2500;

type Listing = Pick<SearchReply, "cards" | "more">;

/** The calls that are made together, one subrequest each. */
type Round = { language: CardLanguage; term: string }[];

function spelt(name: string, language: CardLanguage): Round {
  return [{ language, term: spellings(name, language).join("|") }];
}

function stretched(name: string, language: CardLanguage): Round {
  return stretches(name).map((term) => ({ language, term }));
}

/** Five calls at most, for a search that has already asked for a number. */
export function shortRounds(name: string, language: CardLanguage): Round[] {
  return [...languagesFrom(language).map((each) => spelt(name, each)), stretched(name, language)];
}

/** Twelve calls at most: the two likeliest languages, the four others, then the stretches. */
export function allRounds(name: string, language: CardLanguage): Round[] {
  const likely = languagesFrom(language);
  const others = CARD_LANGUAGES.filter((each) => !likely.includes(each));
  return [
    ...likely.map((each) => spelt(name, each)),
    others.flatMap((each) => spelt(name, each)),
    ...likely.map((each) => stretched(name, each)),
  ];
}

async function page(service: CardService, language: CardLanguage, term: string): Promise<Brief[]> {
  const query = `name=${encodeURIComponent(term)}&pagination:page=1&pagination:itemsPerPage=${PAGE}`;
  const cards = await service.get(language, `cards?${query}`, v.array(brief));
  if (cards === null) throw new ServiceError("service_down", "has no search");
  return cards;
}

/** The cards whose name holds this one, exact names first. */
async function sift(service: CardService, name: string, round: Round): Promise<Listing> {
  const wanted = squash(name);
  const exact: Found[] = [];
  const partial: Found[] = [];
  const pages = await Promise.all(
    round.map(async ({ language, term }) => ({
      language,
      cards: await page(service, language, term),
    })),
  );
  for (const { language, cards } of pages) {
    const names = new Set(cards.map((card) => card.name));
    const squashed = new Map([...names].map((each) => [each, squash(each)]));
    for (const card of cards) {
      const own = squashed.get(card.name);
      if (own?.includes(wanted) && !isPocket(card))
        (own === wanted ? exact : partial).push(toFound(card, language));
    }
  }
  const more = pages.some(({ cards }) => cards.length >= PAGE);
  return { cards: onceEach([...exact, ...partial]), more };
}

/**
 * The cards of the first round that has any which `fit`. If none has, it is a mismatch, and they
 * are those of the first round that has the name.
 */
export async function findByName(
  service: CardService,
  name: string,
  rounds: Round[],
  fits: (card: Found) => boolean = () => true,
): Promise<SearchReply> {
  let named: Listing | undefined;
  for (const round of squash(name) === "" ? [] : rounds) {
    const listing = await sift(service, name, round);
    const cards = listing.cards.filter(fits);
    if (cards.length > 0) return { ...capped({ ...listing, cards }), mismatch: false };
    if (listing.cards.length > 0) named ??= listing;
  }
  return { ...capped(named ?? { cards: [], more: false }), mismatch: named !== undefined };
}

function capped({ cards, more }: Listing): Listing {
  return { cards: cards.slice(0, MOST_LISTED), more: more || cards.length > MOST_LISTED };
}
