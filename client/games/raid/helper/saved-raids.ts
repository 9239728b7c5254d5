// The raids that this browser holds. Each has a save of its own.
import { untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LocalConnection } from "#client/net/local.ts";
import { forgetTable } from "#client/net/my-tables.ts";
import { randomToken } from "#client/net/random.ts";
import { RemoteConnection } from "#client/net/remote.ts";
import { deleteSave } from "#client/net/saves.ts";
import { api } from "#client/net/site.ts";
import type { Seat } from "#shared/engine/game.ts";
import { equal } from "#shared/engine/json.ts";
import type { CardRef } from "#shared/games/raid/content/cards.ts";
import { raid as game } from "#shared/games/raid/index.ts";
import type { Options } from "#shared/games/raid/options.ts";
import type { Position, View } from "#shared/games/raid/shapes.ts";
import { positionOf } from "#shared/games/raid/view.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import {
  amendRaid,
  forgetRaid,
  noteRaid,
  type SavedRaid,
  type Shared,
  savedRaid,
  savedRaids,
} from "./raid-notes.ts";
import { words } from "./words.ts";

export { type SavedRaid, savedRaid, savedRaids };

export interface NewRaid {
  /** The raid is always `hosted`, and has no seat for the Boss until it is shared. */
  options: Partial<Options>;
  from?: Position;
  /** In full mode, each pair's two cards, picked as the raid starts. Null leaves a pair to pick. */
  picks?: (readonly CardRef[] | null)[];
  title?: string | null;
  /** Never pruned, even long after it has ended. */
  keep?: boolean;
  headcount?: number;
  place?: string | null;
}

/** How many finished raids stay, besides those that are kept. */
export const FINISHED_RAIDS = 20;

/** The tables that this page has opened, by save. One that could not be written lives only here. */
const opened = new Map<string, LocalConnection>();

function newName(): string {
  return randomToken().slice(0, 12);
}

export function sightOf({
  view,
  outcome,
  seq,
}: Snapshot): Pick<SavedRaid, "view" | "outcome" | "seq"> {
  return { view: view as View, outcome, seq };
}

/** What names the table at which a raid is now played. */
export function tableOf({ shared, save }: SavedRaid): string {
  return shared?.id ?? save;
}

async function startSave({
  options,
  from,
  picks = [],
}: NewRaid): Promise<Pick<SavedRaid, "save" | "view" | "outcome" | "seq"> | Failure> {
  const save = `raid ${newName()}`;
  const players = [{ name: words.value.host }];
  const setup = { options: { ...options, hosted: true, bossSeat: false }, from, players };
  const local = await LocalConnection.start(game, setup, save);
  if ("error" in local) return local;
  for (const [pair, cards] of picks.entries()) {
    if (cards?.length !== 2) continue;
    const n = local.snapshot.seats[0]?.n ?? 0;
    const answer = await local.send({ type: "move", n, move: { type: "pick", pair, cards } });
    if ("error" in answer) {
      await deleteSave(save);
      return answer;
    }
  }
  opened.set(save, local);
  return { save, ...sightOf(local.snapshot) };
}

export async function startRaid(request: NewRaid): Promise<{ id: string } | Failure> {
  const started = await startSave(request);
  if ("error" in started) return started;
  const { title = null, keep = false, place = null, headcount } = request;
  const [id, now] = [newName(), Date.now()];
  noteRaid({
    id,
    title,
    keep,
    headcount,
    place,
    started: now,
    changed: now,
    shared: null,
    ...started,
  });
  const finished = savedRaids().filter((each) => each.outcome && !each.keep);
  await Promise.all(finished.slice(FINISHED_RAIDS).map((old) => removeRaid(old.id)));
  return { id };
}

export async function removeRaid(id: string): Promise<void> {
  const raid = savedRaid(id);
  if (!raid) return;
  opened.delete(raid.save);
  // The rows go first: those of an earlier release would be listed again if they outlived the note.
  await deleteSave(raid.save);
  forgetRaid(id);
}

/** The raid's table in the page, or null if its rows are gone. */
export async function openSave(save: string): Promise<LocalConnection | null> {
  const held = opened.get(save);
  if (held?.saving.peek() === "failed") return held;
  const local = await LocalConnection.resume(game, save).catch(() => null);
  if (local) opened.set(save, local);
  return local;
}

export function connectTo({ id, key }: Shared): RemoteConnection {
  return new RemoteConnection({ origin: api.origin, table: id, key });
}

/** Notes a position, unless the raid has left that table or a later one is noted. */
export function noteSeen(id: string, table: string, snapshot: Snapshot): void {
  const raid = untracked(() => savedRaid(id));
  if (!raid || tableOf(raid) !== table || !snapshot.view || snapshot.seq <= raid.seq) return;
  amendRaid(id, { ...sightOf(snapshot), changed: Date.now() });
}

export function shareRaid(id: string, shared: Shared): void {
  amendRaid(id, { shared, seq: -1, changed: Date.now() });
}

export function playFor(id: string, seat: Seat, wanted: boolean): void {
  const shared = savedRaid(id)?.shared;
  if (!shared) return;
  const others = (shared.playsFor ?? []).filter((each) => each !== seat);
  amendRaid(id, { shared: { ...shared, playsFor: wanted ? [...others, seat] : others } });
}

/** Goes on in the page from the last position seen. If the rows stand there too, Undo still reaches the start. */
export async function takeBack(raid: SavedRaid): Promise<Failure | null> {
  const { view, save } = raid;
  const standing = (await openSave(save))?.snapshot;
  const isThere = standing && equal(positionOf(standing.view as View), positionOf(view));
  const picks = view.pairs.map(({ pokemon }) => pokemon.flatMap(({ card }) => card ?? []));
  const from = view.round > 0 ? { from: positionOf(view) } : { picks };
  const here = isThere
    ? { save, ...sightOf(standing) }
    : await startSave({ options: view.options, ...from });
  if ("error" in here) return here;
  const left = raid.shared ? { table: raid.shared, seen: positionOf(view) } : (raid.left ?? null);
  noteRaid({ ...raid, ...here, shared: null, left, changed: Date.now() });
  if (raid.shared) forgetTable(raid.shared.id);
  if (!isThere) await deleteSave(save);
  return null;
}

/** Whether the phones have gone on without the host, at the table that a raid was taken back from. */
export function hasPlayedOn({ left }: SavedRaid, { view }: Snapshot): boolean {
  return !!left && !!view && !equal(positionOf(view as View), left.seen);
}

/** Erases the table that a raid was taken back from. One that does not answer is remembered. */
export async function closeLeft({ id, left }: SavedRaid): Promise<Failure | null> {
  if (!left) return null;
  const answer = await api.command(left.table.id, left.table.key, { type: "erase" });
  if ("error" in answer && ["unavailable", "slow_down"].includes(answer.error.code)) return answer;
  if (savedRaid(id)?.left?.table.id === left.table.id) amendRaid(id, { left: null });
  return null;
}

/** Follows that table again, as it now stands. */
export function rejoinLeft({ id, left }: SavedRaid, snapshot: Snapshot): void {
  if (!left) return;
  amendRaid(id, { ...sightOf(snapshot), shared: left.table, left: null, changed: Date.now() });
}

/** A raid as it stands, redrawn at each change: in this tab, in another, or at its online table. */
export function useSavedRaid(id: string): SavedRaid | null {
  const raid = savedRaid(id);
  const shared = raid?.outcome ? null : raid?.shared;
  useEffect(() => {
    if (!shared) return;
    const connection = connectTo(shared);
    const hear = (snapshot: Snapshot): void => noteSeen(id, shared.id, snapshot);
    connection.open({ snapshot: hear, update: hear });
    return () => connection.close();
  }, [id, shared?.id]);
  return raid;
}

export function raidPath(id: string): string {
  return `/raid?raid=${encodeURIComponent(id)}`;
}
