// What the build writes the site's pages from. No page loads this.
import { LISTINGS } from "#client/games/registry.ts";
import { chooseLanguage } from "#client/ui/area.ts";
import { headWords } from "#client/ui/words/head.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import type { Site, Speech, Still } from "#shared/protocol/pages.ts";
import { ROUTES } from "../app.tsx";
import { offered } from "../offer.ts";
import { draw } from "./draw.tsx";

/** The games on offer, written by the build. */
declare const OFFERED: string[];

const ownerOf = (path: string): string | undefined =>
  LISTINGS.find(({ pages }) => pages?.some((page) => page.path === path))?.id;

/** A route that takes a game is one route for each. */
const routes = ROUTES.flatMap(({ path, found = false }) =>
  (path.includes(":game") ? OFFERED : [ownerOf(path)])
    .filter((game) => !game || OFFERED.includes(game))
    .map((game) => ({ path: path.replace(":game", game ?? ""), game, found })),
);

async function speak(): Promise<Speech> {
  const stills: Still[] = [];
  for (const { path, game, found } of routes)
    if (found) stills.push({ path, game, ...(await draw(path)) });
  const lost = { path: "/404", game: undefined, ...(await draw("/404")) };
  const games = LISTINGS.map(({ id, title, tagline }) => [
    id,
    { title: title.value, tagline: tagline.value },
  ]);
  const { toPlay, room } = headWords.value;
  return { stills, lost, games: Object.fromEntries(games), toPlay, room };
}

offered.value = OFFERED;
const speeches = [];
for (const code of LANGUAGES) {
  await chooseLanguage(code);
  speeches.push([code, await speak()]);
}

// The tools that the build runs next must not take it for a browser.
Reflect.deleteProperty(globalThis, "location");

export const site: Site = { routes, speeches: Object.fromEntries(speeches) };
