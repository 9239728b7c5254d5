import { readStored, writeStored } from "./storage.ts";

/** Asks the browser not to erase the site's storage, and says whether it agrees. */
export async function askToPersist(): Promise<boolean> {
  writeStored("link.asked", true);
  return (await globalThis.navigator?.storage?.persist?.().catch(() => false)) ?? false;
}

/**
 * Call it on storing something that would be missed, such as a deck: the home page then offers the
 * link. Firefox puts the request for storage to the player, so it is made only once.
 */
export function noteWorthKeeping(): void {
  if (!readStored("link.wanted")) writeStored("link.wanted", true);
  if (!readStored("link.asked")) askToPersist();
}
