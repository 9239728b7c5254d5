// This device's side of Web Push: whether it can be called, and telling its tables where.
import type { Language, Notify, Subscription } from "#shared/protocol/commands.ts";
import { type Failure, fail } from "#shared/protocol/errors.ts";
import type { Answer } from "./connection.ts";
import { isSubscribed, wantsCalls } from "./push-wish.ts";
import { api } from "./site.ts";

/** A service worker first fetches the whole site, and where one is blocked it never comes. */
const WORKER_PATIENCE_MS = 60_000;

export type Obstacle = "insecure" | "framed" | "install" | "unsupported" | "denied";

/** A key's place at a table or in a room. */
export interface Callable {
  kind: "table" | "room";
  id: string;
  key: string;
}

let finding: Promise<Subscription | Failure> | null = null;

/** Why this browser cannot be called, or null if it can. */
export function obstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (window.top !== window) return "framed";
  if (navigator.serviceWorker && globalThis.PushManager && globalThis.Notification)
    return Notification.permission === "denied" ? "denied" : null;
  // An iPad says that it is a Mac.
  const { userAgent, maxTouchPoints } = navigator;
  const isApple =
    /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return isApple && !matchMedia("(display-mode: standalone)").matches ? "install" : "unsupported";
}

export function isCalled(): boolean {
  return wantsCalls.value && !obstacle() && Notification.permission === "granted";
}

function bytesOf(base64Url: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64Url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
}

async function subscribe(): Promise<Subscription | Failure> {
  const site = await api.push();
  if ("error" in site) return site;
  const applicationServerKey = bytesOf(site.publicKey);
  const late = new Promise<never>((_, reject) => setTimeout(reject, WORKER_PATIENCE_MS));
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, late]);
  const old = await pushManager.getSubscription();
  const bound = old?.options?.applicationServerKey;
  // A site that has lost its data has new keys.
  if (bound && new Uint8Array(bound).join() !== applicationServerKey.join())
    await old.unsubscribe();
  const own = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return own.toJSON() as Subscription;
}

/** A browser may change its subscription, so each page asks for it afresh. */
export async function findSubscription(): Promise<Subscription | Failure> {
  finding ??= subscribe().catch(() =>
    fail("unavailable", "The browser could not reach its push service"),
  );
  const found = await finding;
  if ("error" in found) finding = null;
  else isSubscribed.value = true;
  return found;
}

function notify({ kind, id, key }: Callable, fields: Omit<Notify, "type">): Promise<Answer> {
  return api[kind === "table" ? "command" : "roomCommand"](id, key, { type: "notify", ...fields });
}

/** Asks a table or a room to call this device. */
export async function callFrom(place: Callable, language: Language): Promise<Answer> {
  const found = await findSubscription();
  return "error" in found ? found : notify(place, { subscription: found, language });
}

/** The key's other devices are still called. */
export async function stopCallsFrom(place: Callable): Promise<void> {
  const found = isCalled() ? await findSubscription() : null;
  if (found && "endpoint" in found)
    await notify(place, { subscription: null, endpoint: found.endpoint });
}

/** Each table hears of it from the push service, at its next call. */
export async function stopAllCalls(): Promise<void> {
  wantsCalls.value = false;
  isSubscribed.value = false;
  finding = null;
  const worker = await navigator.serviceWorker?.getRegistration();
  await (await worker?.pushManager?.getSubscription())?.unsubscribe();
}
