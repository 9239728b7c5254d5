import type { JSX } from "preact";
import type { CardSet } from "#shared/games/harmone/card-set.ts";
import type { Card } from "#shared/games/harmone/cards.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import type { Trigger } from "../narration/card-text.ts";
import sheet from "./pictures.svg?url";

const PREFIX = "harmone-picture-";
let requested = false;

/**
 * The pictures are one cached file rather than script, which would weigh twice the whole game. It
 * is copied into the page because `<use>` can reach no other file from a sandboxed frame.
 */
async function loadSheet(): Promise<void> {
  requested = true;
  try {
    const response = await fetch(sheet);
    if (!response.ok) throw new Error(`No pictures: ${response.status}`);
    const parsed = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    const store = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    store.style.display = "none";
    for (const symbol of parsed.querySelectorAll("symbol")) {
      symbol.id = PREFIX + symbol.id;
      store.append(symbol);
    }
    document.body.append(store);
  } catch {
    // The next picture to be drawn asks again.
    requested = false;
  }
}

export function Picture({
  name,
  class: extra = "",
}: {
  name: string;
  class?: string;
}): JSX.Element {
  if (!requested) void loadSheet();
  return (
    <svg class={`icon ${extra}`} viewBox="0 0 512 512" aria-hidden="true">
      <use href={`#${PREFIX}${name}`} />
    </svg>
  );
}

export const TRIGGER_SIGNS: Record<Trigger, string> = {
  placed: "card-play",
  attacks: "crossed-swords",
  permanent: "infinity",
  victory: "laurels-trophy",
  eliminated: "broken-skull",
};

const DRAWN = new Set([
  ...Object.values(HOUSE_SET.cards).map(({ art }) => art),
  ...Object.values(HOUSE_SET.clans).map(({ emblem }) => emblem),
]);
const SPARE_EMBLEMS = ["tower-flag", "shield", "broadsword", "hourglass", "two-coins", "hearts"];

/** A custom clan with no emblem of ours still gets one, so that colour is never alone. */
export function emblemOf(set: CardSet, clan: string): string {
  const emblem = set.clans[clan]?.emblem;
  if (emblem && DRAWN.has(emblem)) return emblem;
  return SPARE_EMBLEMS[Object.keys(set.clans).indexOf(clan) % SPARE_EMBLEMS.length] ?? "shield";
}

export function artOf(set: CardSet, { art, clan }: Card): string {
  return art && DRAWN.has(art) ? art : emblemOf(set, clan);
}

export function clanStyle(set: CardSet, clan: string): Record<string, string> {
  return { "--clan": set.clans[clan]?.colour ?? "gray" };
}
