import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";

interface Claim {
  door: string;
  until: number;
}

/** One short code: the room that it opens, until it lapses. A wrong guess stores nothing. */
export class CodeObject extends DurableObject<Env> {
  /** False if another room has the code. */
  async claim(claim: Claim): Promise<boolean> {
    if ((this.door() ?? claim.door) !== claim.door) return false;
    this.ctx.storage.kv.put("claim", claim);
    await this.ctx.storage.setAlarm(claim.until);
    return true;
  }

  door(): string | null {
    const claim = this.ctx.storage.kv.get<Claim>("claim");
    return claim && Date.now() < claim.until ? claim.door : null;
  }

  override async alarm(): Promise<void> {
    const until = this.ctx.storage.kv.get<Claim>("claim")?.until ?? 0;
    await (Date.now() < until ? this.ctx.storage.setAlarm(until) : this.ctx.storage.deleteAll());
  }
}
