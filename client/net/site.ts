import { Api } from "./api.ts";

/** The server that this code came from. A sandboxed frame has no origin of its own. */
export const api = new Api(new URL(import.meta.url).origin);

export function tableUrl(id: string): string {
  return `${api.origin}/t/${id}`;
}
