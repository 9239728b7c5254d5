import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Offer } from "#client/net/api.ts";
import { isResting } from "#client/net/resting.ts";
import { remembered } from "#client/net/storage.ts";

/** Until the server has answered, a page that was drawn at build time goes by the games that it shows. */
export const offered = remembered("offered", (stored) =>
  Array.isArray(stored)
    ? stored.map(String)
    : (globalThis.document?.documentElement.dataset.games?.split(" ") ?? null),
);
const keptDays = signal<Offer["keptDays"] | null>(null);
const contact = signal<string | null>(null);
let asked = false;

/** Whether the host, when last asked, answered in the Worker's place. */
export const resting = signal(false);

/** Not through `Api`, of which the home page needs nothing else. A sandboxed frame has no origin of its own. */
export async function askOffer(): Promise<void> {
  const response = await fetch(`${new URL(import.meta.url).origin}/api/games`);
  resting.value = isResting(response);
  if (!response.ok) throw new Error(response.statusText);
  const reply: Offer = await response.json();
  offered.value = reply.games.map(({ id }) => id);
  keptDays.value = reply.keptDays;
  contact.value = reply.contact;
}

function useOffer(): void {
  useEffect(() => {
    if (asked && !resting.peek()) return;
    asked = true;
    askOffer().catch(() => {
      asked = false;
    });
  }, []);
}

/** The ids of the games that this server offers, as last heard, or null if it has never answered. */
export function useOfferedGames(): string[] | null {
  useOffer();
  return offered.value;
}

/** How long this server keeps a table after its last change, or null until it has answered. */
export function useKeptDays(): Offer["keptDays"] | null {
  useOffer();
  return keptDays.value;
}

/** How to reach whoever runs this server: empty if they have not said, and null until it has answered. */
export function useContact(): string | null {
  useOffer();
  return contact.value;
}
