import { equal } from "#shared/engine/json.ts";
import { presetOf } from "#shared/engine/presets.ts";
import { GAMES } from "#shared/games/registry.ts";
import { listingOf } from "#shared/table/snapshot.ts";
import type { KeyHash, Table } from "#shared/table/table.ts";
import { type Env, isRateLimited } from "../env.ts";
import { Allowance } from "../live/allowance.ts";
import type { Audience } from "../live/audience.ts";
import { type News, originOf, type Posting } from "./posting.ts";

/** The time that a page has to open its socket, once the lobby has seated its player. */
export const ARRIVAL_MS = 10_000;
/** The same news is told again after this long, which renews the listing. */
const RENEWAL_MS = 5 * 60_000;
/** Each coming and going writes a row in the lobby. */
const ARRIVALS = { perSecond: 1 / 30, burst: 20 };

function followsFirstPreset({ game: id, options }: Table): boolean {
  const game = GAMES.get(id);
  return game !== undefined && presetOf(game, options) === game.presets[0];
}

/** A table's side of the lobby. It never waits for the lobby, so a table works while that is down. */
export class Herald {
  readonly #context: DurableObjectState;
  readonly #env: Env;
  readonly #audience: Audience;
  readonly #failed: (error: unknown) => void;
  /** Until when each newcomer counts as present. A table sleeps no sooner than that. */
  readonly #expected = new Map<KeyHash, number>();
  readonly #arrivals = new Allowance<"all">(ARRIVALS);
  #last: News | null = null;

  constructor(
    context: DurableObjectState,
    env: Env,
    audience: Audience,
    failed: (error: unknown) => void,
  ) {
    this.#context = context;
    this.#env = env;
    this.#audience = audience;
    this.#failed = failed;
  }

  made(table: Table, address: string): void {
    if (!listingOf(table)) return;
    this.#context.storage.kv.put("origin", originOf(table.game, address));
    this.tell(table);
  }

  changed(before: Table, after: Table): void {
    if (listingOf(before) || listingOf(after)) this.tell(after);
  }

  /** One of a key's sockets has said hello, or has closed. */
  cameOrWent(table: Table, key: KeyHash, how: "came" | "went"): void {
    if (!listingOf(table) || !this.#peopleOf(table).includes(key)) return;
    this.#expected.delete(key);
    const isHeldBack = how === "came" && !this.#arrivals.spend("all", Date.now());
    if (!isHeldBack || !isRateLimited(this.#env)) this.tell(table);
  }

  erased(table: Table): void {
    if (listingOf(table)) this.#send(table, null);
  }

  expect(key: KeyHash): void {
    this.#expected.set(key, Date.now() + ARRIVAL_MS);
  }

  /** Whoever asks to play now gets the usual game, with a clock, and people who are all there. */
  isWelcoming(table: Table): boolean {
    const isThere = (key: KeyHash): boolean =>
      this.#audience.isPresent(key) || Date.now() < (this.#expected.get(key) ?? 0);
    return (
      listingOf(table) !== null &&
      table.clock !== null &&
      table.seats.some(({ kind }) => kind === "human") &&
      this.#peopleOf(table).every(isThere) &&
      followsFirstPreset(table)
    );
  }

  tell(table: Table): News {
    const listing = listingOf(table);
    const present = table.seats.filter(({ key }) => key && this.#audience.isPresent(key)).length;
    const posting = listing && {
      table: { ...listing, present },
      origin: this.#context.storage.kv.get<string>("origin") ?? table.id,
      welcoming: this.isWelcoming(table),
    };
    const last = this.#last;
    const isKnown = last && equal(last.posting, posting) && Date.now() < last.stamp + RENEWAL_MS;
    return isKnown ? last : this.#send(table, posting);
  }

  #send({ id, game }: Table, posting: Posting | null): News {
    const news = { id, stamp: Math.max(Date.now(), (this.#last?.stamp ?? 0) + 1), posting };
    this.#last = news;
    const tell = async (): Promise<void> => this.#env.LOBBIES.getByName(game).update(news);
    this.#context.waitUntil(tell().catch(this.#failed));
    return news;
  }

  #peopleOf({ host, seats }: Table): KeyHash[] {
    return [host, ...seats.map(({ key }) => key)].filter((key) => key !== null);
  }
}
