import { DurableObject } from "cloudflare:workers";
import { fail, NO_PLAYER } from "#shared/protocol/errors.ts";
import { PLAYER_LIMITS } from "#shared/protocol/limits.ts";
import type { PlayerWrite } from "#shared/protocol/player.ts";
import { DAY_MS, type Env } from "../env.ts";
import { Alarm } from "../live/alarm.ts";
import { type Reply, reply } from "../live/reply.ts";

interface Copy extends PlayerWrite {
  until: number;
}

const STALE = fail("stale", "Another device has written since: read, merge and write again");

/** One blob that a player's devices have encrypted. An unknown key stores nothing. */
export class PlayerObject extends DurableObject<Env> {
  readonly #alarm = new Alarm(this.ctx.storage);

  /** Reading keeps the copy alive too, at the cost of one row a day at most. */
  async read(known: number): Promise<Reply> {
    const copy = this.#copy();
    if (!copy) return reply(NO_PLAYER);
    const { version, blob, until } = copy;
    if (until < Date.now() + PLAYER_LIMITS.keptDays * DAY_MS) await this.#keep(copy);
    return reply(version === known ? { version } : { version, blob });
  }

  async write({ version, blob }: PlayerWrite): Promise<Reply> {
    const copy = this.#copy();
    if (copy?.version === version + 1 && copy.blob === blob) return reply({ version: version + 1 });
    if (version !== (copy?.version ?? 0)) return reply(copy ? STALE : NO_PLAYER);
    await this.#keep({ version: version + 1, blob });
    return reply({ version: version + 1 });
  }

  async erase(): Promise<Reply> {
    this.#alarm.rang();
    await this.ctx.storage.deleteAll();
    return reply({ ok: true });
  }

  override async alarm(): Promise<void> {
    this.#alarm.rang();
    const copy = this.#copy();
    await (copy ? this.#alarm.ringBy(copy.until, Date.now()) : this.erase());
  }

  #copy(): Copy | null {
    const copy = this.ctx.storage.kv.get<Copy>("copy");
    return copy && Date.now() < copy.until ? copy : null;
  }

  /** The spare day is what lets the day's other reads write nothing. */
  async #keep({ version, blob }: PlayerWrite): Promise<void> {
    const until = Date.now() + (PLAYER_LIMITS.keptDays + 1) * DAY_MS;
    this.ctx.storage.kv.put<Copy>("copy", { version, blob, until });
    await this.#alarm.ringBy(until, Date.now());
  }
}
