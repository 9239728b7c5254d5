// For a game whose tables follow one another, as in a campaign.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Translated } from "#client/ui/language.ts";

/** A table that one of a game's own pages has set up, for the shell to start. */
export interface Proposal {
  game: string;
  /** Whole, with their defaults. */
  options: object;
  title: Translated<string>;
  /** Alone, one seat starts at `/play/GAME`. In a room, its host is offered the set-up. */
  where: "alone" | "room";
}

/** A page sets this, then goes to that address or to a room. It lasts until the table starts. */
export const proposal = signal<Proposal | null>(null);

export function takeProposal(game: string, where: Proposal["where"]): Proposal | null {
  const proposed = proposal.peek();
  if (proposed?.game !== game || proposed.where !== where) return null;
  proposal.value = null;
  return proposed;
}

/** What an ending leads to. */
export interface Sequel {
  /** Shown at the top of the result. */
  Note(): ComponentChildren;
  /** In place of the rematch. */
  next: { label: Translated<string>; options: object } | null;
  /** In place of the way to the home page. */
  back: { label: Translated<string>; path: string };
}
