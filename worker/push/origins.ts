import { decodeBase64Url } from "hono/utils/encode";
import type { Notify } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import type { Env } from "../env.ts";

/** The services of Chrome and its kin, Firefox, Safari and Edge. */
const BROWSERS_OWN = [
  "https://fcm.googleapis.com",
  "https://jmt17.google.com",
  "https://updates.push.services.mozilla.com",
  "https://*.push.apple.com",
  "https://*.notify.windows.com",
];

function fits(origin: string, allowed: string): boolean {
  const [start = "", end] = allowed.trim().toLowerCase().replace(/\/$/, "").split("*.");
  return end === undefined
    ? origin === start
    : origin.startsWith(start) && origin.endsWith(`.${end}`);
}

function addressIn(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/** An endpoint is a player's text, and the server would call whatever it names. */
export function mayCall({ PUSH_ORIGINS }: Pick<Env, "PUSH_ORIGINS">, endpoint: string): boolean {
  const { origin, href } = addressIn(endpoint) ?? { origin: "", href: "" };
  const allowed = PUSH_ORIGINS?.trim() ? PUSH_ORIGINS.split(",") : BROWSERS_OWN;
  // A user name, or a `blob:` before it, stands between an address and its origin.
  return href.startsWith(`${origin}/`) && allowed.some((each) => fits(origin, each));
}

/** Why a subscription is of no use here, or null. */
export async function barToSubscribing(
  env: Env,
  { subscription }: Notify,
): Promise<Failure | null> {
  if (!subscription) return null;
  if (!mayCall(env, subscription.endpoint)) {
    const why = "subscription.endpoint: this is not one of the push services in PUSH_ORIGINS";
    return fail("invalid", why);
  }
  try {
    const point = decodeBase64Url(subscription.keys.p256dh);
    await crypto.subtle.importKey("raw", point, { name: "ECDH", namedCurve: "P-256" }, false, []);
    return null;
  } catch {
    return fail("invalid", "subscription.keys.p256dh: this is no P-256 public key");
  }
}
