/** A steady rate, with room for a burst. */
export interface Rate {
  perSecond: number;
  burst: number;
}

/** Moves that make progress are free: the rules already bound them, and a quick bot is real use. */
export const RATES = {
  /** Every other command of one key. */
  commands: { perSecond: 10, burst: 200 },
  chat: { perSecond: 0.5, burst: 10 },
  /** What one player can do over and over without moving the game on: sit, configure, undo, flip a coin. */
  repeats: { perSecond: 1, burst: 60 },
  /** Signals of one socket. Those over the rate are dropped. */
  signals: { perSecond: 30, burst: 60 },
  /** Past updates read for one reader, in hundreds. */
  history: { perSecond: 10, burst: 500 },
  /** The same for one address's copies of the record: a whole club may replay one long game. */
  record: { perSecond: 10, burst: 2500 },
  /** Messages of one socket that came to nothing. Beyond this it is closed. */
  waste: { perSecond: 20, burst: 300 },
} as const satisfies Record<string, Rate>;

const MOST_ACCOUNTS = 1000;

/** Token buckets, in memory only: a table that has been idle long enough to sleep owes nothing. */
export class Allowance<Who> {
  readonly #rate: Rate;
  readonly #accounts = new Map<Who, { tokens: number; at: number }>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  has(who: Who, now: number): boolean {
    return this.#tokens(who, now) >= 1;
  }

  /** Takes the cost if there is a token left, even into debt, and says whether there was. */
  spend(who: Who, now: number, cost = 1): boolean {
    const tokens = this.#tokens(who, now);
    if (tokens < 1) return false;
    this.#accounts.delete(who);
    this.#accounts.set(who, { tokens: tokens - cost, at: now });
    if (this.#accounts.size > MOST_ACCOUNTS) {
      const [idlest] = this.#accounts.keys();
      if (idlest !== undefined) this.#accounts.delete(idlest);
    }
    return true;
  }

  #tokens(who: Who, now: number): number {
    const { perSecond, burst } = this.#rate;
    const account = this.#accounts.get(who);
    return account
      ? Math.min(burst, account.tokens + ((now - account.at) / 1000) * perSecond)
      : burst;
  }
}
