import { encryptNotification } from "@block65/webcrypto-web-push";
import { sign } from "hono/jwt";
import { digest } from "#shared/engine/chance.ts";
import type { Subscription } from "#shared/protocol/commands.ts";
import type { Call } from "#shared/protocol/push.ts";
import type { Env } from "../env.ts";
import { type PushKeys, pushKeys } from "./keys.ts";
import { mayCall } from "./origins.ts";

const TIMEOUT_MS = 10_000;
const SIGNED_SECONDS = 12 * 3600;
/** How long a service keeps a call with no deadline for a device that is off. */
const KEPT_SECONDS = 7 * 24 * 3600;

/** `why` names no endpoint, so it may be logged. */
export type Delivery =
  | { fate: "sent" | "dead" }
  | { fate: "refused"; why: string }
  | { fate: "later"; why: string; waitMs: number };

function subjectOf({ CONTACT = "" }: Env, { hostname }: PushKeys): string {
  const contact = CONTACT.trim();
  if (/^https:\/\/\S+$/.test(contact)) return contact;
  return /^[^\s@:]+@[^\s@]+$/.test(contact) ? `mailto:${contact}` : `https://${hostname}`;
}

/** The push library signs for https alone, and a host's own service may be on loopback. */
async function authorization(env: Env, endpoint: string): Promise<string> {
  const keys = await pushKeys(env);
  const exp = Math.floor(Date.now() / 1000) + SIGNED_SECONDS;
  const claims = { aud: new URL(endpoint).origin, exp, sub: subjectOf(env, keys) };
  const token = await sign(claims, { ...keys.privateKey, alg: "ES256" });
  return `vapid t=${token}, k=${keys.publicKey}`;
}

function deliveryOf({ ok, status, headers }: Response): Delivery {
  if (ok) return { fate: "sent" };
  if (status === 404 || status === 410) return { fate: "dead" };
  const why = `The push service answered ${status}`;
  if (status !== 429 && status < 500) return { fate: "refused", why };
  const after = headers.get("Retry-After") ?? "";
  const waitMs = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return { fate: "later", why, waitMs: waitMs || 0 };
}

/** One try at one push (RFC 8030 and 8291). It never throws. */
export async function sendPush(env: Env, to: Subscription, call: Call): Promise<Delivery> {
  if (!mayCall(env, to.endpoint)) return { fate: "dead" };
  const seconds = call.deadline ? Math.ceil((call.deadline - Date.now()) / 1000) : KEPT_SECONDS;
  try {
    const text = new TextEncoder().encode(JSON.stringify(call));
    const response = await fetch(to.endpoint, {
      method: "POST",
      headers: {
        Authorization: await authorization(env, to.endpoint),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        TTL: String(Math.max(1, seconds)),
        Urgency: "high",
        // A newer call replaces one that waits. The service cannot tell who shares a table.
        Topic: digest(`${to.keys.auth} ${call.path}`).slice(0, 32),
      },
      body: await encryptNotification({ ...to, expirationTime: null }, text),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return deliveryOf(response);
  } catch (error) {
    // Its message may quote the endpoint.
    const name = error instanceof Error ? error.name : "unknown";
    return { fate: "later", why: `A push got no answer (${name})`, waitMs: 0 };
  }
}
