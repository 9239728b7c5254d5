import { api } from "#client/net/site.ts";
import type { Overview } from "#shared/protocol/desk.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import type { GameRecord } from "#shared/protocol/record.ts";

export type TableAction = "dismiss" | "erase";

/** The admin routes. The token is held in memory only, and travels in a header. */
export class AdminApi {
  readonly #token: string;

  constructor(token: string) {
    // A header takes no other character, and no token has one.
    this.#token = token.trim().replace(/[^ -~]/g, "?");
  }

  overview(): Promise<Overview | Failure> {
    return this.#request("GET", "");
  }

  record(table: string): Promise<GameRecord | Failure> {
    return this.#request("GET", `/tables/${encodeURIComponent(table)}/record`);
  }

  act(table: string, action: TableAction): Promise<{ ok: true } | Failure> {
    return this.#request("POST", `/tables/${encodeURIComponent(table)}/${action}`);
  }

  async #request<T>(method: string, path: string): Promise<T | Failure> {
    try {
      const headers = { Authorization: `Bearer ${this.#token}` };
      return await (await fetch(`${api.origin}/api/admin${path}`, { method, headers })).json();
    } catch {
      return fail("unavailable", `${api.origin} did not answer`);
    }
  }
}
