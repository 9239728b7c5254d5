import { DurableObject } from "cloudflare:workers";
import type { Language } from "#shared/protocol/commands.ts";
import type { LobbyTable } from "#shared/protocol/lobby.ts";
import { type Env, isRateLimited } from "../env.ts";
import { LISTING_LIFETIME_MS, Listings } from "./listings.ts";
import { Matchmaker, type Pairing, type Seeker } from "./matchmaker.ts";
import { type News, PLACES } from "./posting.ts";

/** The listed tables of one game, and the pairing of those who ask to play it now. */
export class LobbyObject extends DurableObject<Env> {
  readonly #listings = new Listings(this.ctx.storage.sql, isRateLimited(this.env));
  readonly #matchmaker = new Matchmaker(this.env, this.#listings);

  async update(news: News): Promise<void> {
    this.#listings.hear(news);
    if ((await this.ctx.storage.getAlarm()) === null) await this.#sweepLater();
  }

  list(language: Language | null, origin: string): LobbyTable[] {
    return this.#listings
      .seenFrom(origin)
      .map(({ table }) => table)
      .filter((table) => language === null || table.language === language)
      .slice(0, PLACES.shown);
  }

  pair(seeker: Seeker): Promise<Pairing> {
    return this.#matchmaker.pair(seeker);
  }

  override async alarm(): Promise<void> {
    if (this.#listings.sweep()) await this.#sweepLater();
  }

  #sweepLater(): Promise<void> {
    return this.ctx.storage.setAlarm(Date.now() + LISTING_LIFETIME_MS + 1);
  }
}
