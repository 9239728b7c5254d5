// What the client, the build and the Worker agree on about the site's pages.
import type { Language } from "./languages.ts";

/** A page as it is drawn at build time. */
export interface Still {
  /** With no language in it. */
  path: string;
  game: string | undefined;
  title: string;
  markup: string;
  /** What the app fetches on demand to draw it, from the client's folder. */
  modules: string[];
}

/** All that the build writes in one language. */
export interface Speech {
  stills: Still[];
  lost: Still;
  games: Record<string, { title: string; tagline: string }>;
  toPlay: string;
  room: string;
}

export interface Site {
  /** The router's paths. One that is `found` has a still, and an address in each language. */
  routes: { path: string; game: string | undefined; found: boolean }[];
  speeches: Record<Language, Speech>;
}

/** The shell, with the preview of a game or of a room. */
export const shellOf = (subject: string): string => `/shells/${subject}`;

/** Lets other sites frame a page. A sandboxed frame has no origin, so `'self'` is spelt out. */
export function framedPolicy(policy: string, origins: string[]): string {
  const own = [...new Set(origins)].flatMap((origin) => [origin, origin.replace("http", "ws")]);
  return policy
    .replace(/; frame-ancestors [^;]*/, "")
    .replaceAll("'self'", ["'self'", ...own].join(" "));
}

export function oEmbedAddress(origin: string, path: string): string {
  return `${origin}/api/oembed?url=${encodeURIComponent(origin + path)}&format=json`;
}
