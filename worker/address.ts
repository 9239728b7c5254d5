import { digest } from "#shared/engine/chance.ts";
import { type Env, isRateLimited } from "./env.ts";

const GROUPS = 8;
const NETWORK_GROUPS = 4;

function canonicalOf(ipv6: string): string | null {
  try {
    return new URL(`http://[${ipv6.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  } catch {
    return null;
  }
}

/** One subscriber has a whole IPv6 /64, and could take a fresh address for each request. */
export function networkOf(ip: string): string {
  const canonical = ip.includes(":") && canonicalOf(ip);
  if (!canonical) return ip;
  // An IPv4 address in IPv6 dress: its /64 would be all of IPv4.
  if (/^::ffff:\w+:\w+$/.test(canonical)) return canonical;
  const [head = [], tail = []] = canonical.split("::").map((half) => half.split(":"));
  const zeros = Array<string>(Math.max(0, GROUPS - head.length - tail.length)).fill("0");
  const groups = [...head, ...zeros, ...tail].map((group) => group || "0");
  return groups.slice(0, NETWORK_GROUPS).join(":");
}

/** What stands for a request's sender wherever use is counted. */
export function addressOf(request: Request): string {
  return digest(networkOf(request.headers.get("CF-Connecting-IP") ?? "")).slice(0, 16);
}

type Limit =
  | "NEW_TABLES"
  | "BOT_TABLES"
  | "ROW_BLOCKS"
  | "RECORDS"
  | "CARDS"
  | "CODE_TRIES"
  | "PLAYER_CALLS"
  | "NEW_PLAYERS";

/** Counts one use against one of wrangler.toml's limits, and says whether it is within it. */
export async function isWithin(env: Env, limit: Limit, address: string): Promise<boolean> {
  const binding = env[limit];
  if (!binding || !isRateLimited(env)) return true;
  return (await binding.limit({ key: address })).success;
}
