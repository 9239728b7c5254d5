import * as v from "valibot";
import type { CardLanguage } from "#shared/games/raid/cards/languages.ts";
import type { ServiceTrouble } from "#shared/games/raid/cards/replies.ts";
import type { Env } from "../env.ts";

const TCGDEX = "https://api.tcgdex.net/v2";
const TIMEOUT_MS = 6000;
const CACHE_SECONDS = 24 * 3600;

export class ServiceError extends Error {
  readonly reason: ServiceTrouble;

  constructor(reason: ServiceTrouble, message: string) {
    super(`The card service ${message}`);
    this.reason = reason;
  }
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

type Shape<T> = v.GenericSchema<unknown, T>;

/** TCGdex, for the length of one request to us: all its calls share one time-out. */
export class CardService {
  readonly #base: string;
  readonly #deadline: AbortSignal;

  constructor(settings: Env) {
    const timeout = Math.floor(Number(settings.CARD_SERVICE_TIMEOUT_MS));
    this.#base = (settings.CARD_SERVICE_URL || TCGDEX).replace(/\/+$/, "");
    this.#deadline = AbortSignal.timeout(timeout > 0 ? timeout : TIMEOUT_MS);
  }

  /** What the cache holds under this path. One subrequest. */
  async recall<T>(path: string, shape: Shape<T>): Promise<T | null> {
    const response = await caches.default.match(`${this.#base}/${path}`);
    const kept = v.safeParse(shape, await response?.json());
    return kept.success ? kept.output : null;
  }

  /** One subrequest. */
  async keep(path: string, value: unknown): Promise<void> {
    const headers = { "Cache-Control": `max-age=${CACHE_SECONDS}` };
    await caches.default.put(`${this.#base}/${path}`, Response.json(value, { headers }));
  }

  /** `get`, through the cache. Three subrequests at most. */
  async cached<T>(language: CardLanguage, path: string, shape: Shape<T>): Promise<T | null> {
    const kept = await this.recall(`${language}/${path}`, shape);
    if (kept !== null) return kept;
    const answer = await this.get(language, path, shape);
    if (answer !== null) await this.keep(`${language}/${path}`, answer);
    return answer;
  }

  /** Null if the service has no such thing. One subrequest. */
  async get<T>(language: CardLanguage, path: string, shape: Shape<T>): Promise<T | null> {
    const { status, body } = await this.#fetch(`${this.#base}/${language}/${path}`);
    const json = parsed(body);
    if (status === 429) throw new ServiceError("service_busy", "has too many requests");
    // A 404 that is no JSON comes from a proxy or a wrong base URL, and says nothing of the card.
    if (status === 404 && json !== undefined) return null;
    if (status !== 200) throw new ServiceError("service_down", `answered with status ${status}`);
    const answer = v.safeParse(shape, json);
    if (!answer.success)
      throw new ServiceError("service_down", "answered with something else than cards");
    return answer.output;
  }

  async #fetch(url: string): Promise<{ status: number; body: string }> {
    try {
      const response = await fetch(url, {
        signal: this.#deadline,
        headers: { Accept: "application/json" },
      });
      return { status: response.status, body: await response.text() };
    } catch {
      if (this.#deadline.aborted) throw new ServiceError("service_slow", "did not answer in time");
      throw new ServiceError("service_down", "cannot be reached");
    }
  }
}
