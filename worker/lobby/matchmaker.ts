import { optionsOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import type { CommandOf, NewTable } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import type { PlayNow } from "#shared/protocol/lobby.ts";
import { createTable } from "#shared/table/create.ts";
import type { Env } from "../env.ts";
import type { Sender } from "../live/conversation.ts";
import { logError } from "../log.ts";
import type { Listings } from "./listings.ts";
import { originOf, type Posting } from "./posting.ts";

/** A table that does not answer must not hold up everyone in the queue. */
const PATIENCE_MS = 8000;
const MOST_REMEMBERED = 1000;

const NOT_SEATED = fail("unavailable", "No table could seat this key: try again");

/** Someone who asks to play now, with the id and seed of the table to open if nobody is waiting. */
export interface Seeker extends PlayNow {
  sender: Sender;
  id: string;
  seed: string;
}

export type Pairing = { id: string } | Failure;

async function patiently<T>(answer: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | null = null;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error("The table did not answer")), PATIENCE_MS);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

/** Two seats where the game allows, so that one stranger is enough. The host can add more. */
function usualTable({ game: id, language }: Seeker): NewTable {
  const game = GAMES.get(id);
  if (!game) throw new Error(`The game ${id} is not available`);
  const options = optionsOf(game);
  const { min, max } = game.seats(options);
  const seats = Math.min(max, Math.max(min, 2));
  return { game: id, options, seats, language, listed: true, autoStart: true };
}

/** Seats seekers one at a time, so that of two who ask at once, the second finds the first. */
export class Matchmaker {
  readonly #env: Env;
  readonly #listings: Listings;
  /** By key, so that a request sent again gets the same seat. */
  readonly #seated = new Map<string, Pairing>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(env: Env, listings: Listings) {
    this.#env = env;
    this.#listings = listings;
  }

  pair(seeker: Seeker): Promise<Pairing> {
    const turn = this.#queue.then(async () => {
      const { key } = seeker.sender;
      const pairing =
        this.#seated.get(key) ?? (await this.#join(seeker)) ?? (await this.#open(seeker));
      if (!("error" in pairing)) this.#seated.set(key, pairing);
      const [oldest] = this.#seated.keys();
      if (oldest && this.#seated.size > MOST_REMEMBERED) this.#seated.delete(oldest);
      return pairing;
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  /** In the seeker's language if possible, then the table nearest to starting, then the longest wait. */
  async #join(seeker: Seeker): Promise<Pairing | null> {
    const distance = ({ table }: Posting): number =>
      table.free + (table.language === seeker.language ? 0 : 100);
    const waiting = this.#listings
      .seenFrom(originOf(seeker.game, seeker.sender.address))
      .filter(({ welcoming }) => welcoming)
      .reverse()
      .sort((a, b) => distance(a) - distance(b));
    for (const { table } of waiting) {
      if (await this.#seat(table.id, seeker)) return { id: table.id };
    }
    return null;
  }

  async #open(seeker: Seeker): Promise<Pairing> {
    const { id, seed, sender } = seeker;
    const birth = { id, seed, host: sender.key, now: Date.now() };
    const table = createTable(GAMES, usualTable(seeker), birth);
    if ("error" in table) return table;
    const stub = this.#env.TABLES.getByName(id);
    await patiently(stub.create(JSON.stringify(table), sender.address));
    if (await this.#seat(id, seeker)) return { id };
    await patiently(stub.eraseIfEmpty());
    return NOT_SEATED;
  }

  async #seat(id: string, { sender, salt }: Seeker): Promise<boolean> {
    // Only its own key is ever shown this name.
    const sit: CommandOf<"sit"> = { type: "sit", name: "You", salt };
    try {
      const table = this.#env.TABLES.getByName(id);
      const { seated, news } = await patiently(table.welcome(sender, sit));
      if (news) this.#listings.hear(news);
      else this.#listings.drop(id);
      return seated;
    } catch (error) {
      logError("pairing_failed", error, { table: id.slice(0, 6) });
      this.#listings.drop(id);
      return false;
    }
  }
}
