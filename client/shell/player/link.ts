// A device's link to the player's copy on the server. docs/player.md tells how a round goes.
import * as v from "valibot";
import { randomToken } from "#client/net/random.ts";
import { api } from "#client/net/site.ts";
import { readStored, writeStored } from "#client/net/storage.ts";
import { equal } from "#shared/engine/json.ts";
import type { Failure } from "#shared/protocol/errors.ts";
import { PLAYER_LIMITS } from "#shared/protocol/limits.ts";
import { type Belongings, mergeBelongings, NOTHING } from "./belongings.ts";
import { allKeepings, belongingsSchema, gather, receive } from "./holdings.ts";
import { accessKey, seal, unseal } from "./sealing.ts";

const ROUNDS = 5;

/** `stamps` has, for each device, a number that grows with each of its writes. */
const contentsSchema = v.object({
  ...belongingsSchema.entries,
  format: v.literal(1),
  stamps: v.record(v.string(), v.number()),
});

const linkSchema = v.object({
  secret: v.string(),
  device: v.string(),
  /** The server's copy as last seen, which is the base of the next merge. */
  version: v.number(),
  contents: contentsSchema,
});

type Contents = v.InferOutput<typeof contentsSchema>;
type Link = v.InferOutput<typeof linkSchema>;

export type Trouble = "offline" | "gone" | "unreadable" | "tooLarge" | "noRoom";

export interface Copy {
  version: number;
  contents: Contents;
}

const NO_COPY: Copy = { version: 0, contents: { ...NOTHING, format: 1, stamps: {} } };

function storedLink(): Link | null {
  const read = v.safeParse(linkSchema, readStored("link"));
  return read.success ? read.output : null;
}

/** The address that links another device, or null. A server never sees a fragment. */
export function linkUrl(): string | null {
  const link = storedLink();
  return link && `${api.origin}/me#link=${link.secret}`;
}

function troubleOf({ error }: Failure): Trouble {
  return error.code === "no_player" ? "gone" : "offline";
}

export async function fetchCopy(secret: string, known = NO_COPY): Promise<Copy | Trouble> {
  const reply = await api.player(accessKey(secret), known.version);
  if ("error" in reply) return troubleOf(reply);
  if (reply.blob === undefined) return known;
  const read = v.safeParse(contentsSchema, await unseal(secret, reply.blob));
  return read.success ? { version: reply.version, contents: read.output } : "unreadable";
}

/** `stale`: another device wrote first. */
async function upload(link: Link, next: Belongings): Promise<Link | Trouble | "stale"> {
  const { secret, device, version } = link;
  const { stamps } = link.contents;
  const stamp = Math.max(Date.now(), (stamps[device] ?? 0) + 1);
  const contents: Contents = { ...next, format: 1, stamps: { ...stamps, [device]: stamp } };
  const blob = await seal(secret, contents);
  if (blob.length > PLAYER_LIMITS.blobLength) return "tooLarge";
  const reply = await api.writePlayer(accessKey(secret), { version, blob });
  if ("error" in reply) return reply.error.code === "stale" ? "stale" : troubleOf(reply);
  return { ...link, version: reply.version, contents };
}

/** Whether no other tab has moved on, or unlinked, while this one waited. */
function isCurrent({ secret, version }: Link): boolean {
  const now = storedLink();
  return now?.secret === secret && now.version === version;
}

function bare({ values, places }: Belongings): Belongings {
  return { values, places };
}

/** A server that was put back from a backup has lost things, which must not be taken for deleted. */
function baseFor(seen: Contents, fetched: Contents): Belongings {
  const follows = Object.entries(seen.stamps).every(
    ([device, at]) => at <= (fetched.stamps[device] ?? 0),
  );
  return follows ? seen : NOTHING;
}

async function round(link: Link): Promise<Trouble | "stale" | null> {
  const [keepings, copy] = await Promise.all([allKeepings(), fetchCopy(link.secret, link)]);
  if (!isCurrent(link)) return "stale";
  if (typeof copy === "string") return copy;
  // Nothing is awaited from reading the storage to writing it, so no change of this page falls between.
  const mine = gather(keepings, link.contents);
  const theirs = bare(copy.contents);
  // A device that joins takes the player's name and settings. After that, the one in hand has its way.
  const at = link.version === 0 ? 0 : 2;
  const base = baseFor(link.contents, copy.contents);
  const next = mergeBelongings(keepings, base, { ...mine, at }, { ...theirs, at: 1 });
  const seen = { ...link, version: copy.version, contents: copy.contents };
  // The base stays behind if something could not be stored, or the lack would pass for a deletion.
  if (!receive(keepings, mine, next)) return "noRoom";
  if (!equal(seen, link) && !writeStored("link", seen)) return "noRoom";
  if (equal(next, theirs)) return null;
  const sent = await upload(seen, next);
  if (typeof sent === "string") return sent;
  return !isCurrent(seen) || writeStored("link", sent) ? null : "noRoom";
}

/** Brings this device and the server's copy to the same. With no link it does nothing. */
export async function sync(): Promise<Trouble | null> {
  for (let count = 0; count < ROUNDS; count++) {
    const link = storedLink();
    const outcome = link && (await round(link));
    // Whoever erased the copy did not ask for another.
    if (outcome === "gone" && link && isCurrent(link)) {
      unlink();
      writeStored("link.lapsed", true);
    }
    if (outcome !== "stale") return outcome;
  }
  return "offline";
}

export async function hasNews(): Promise<boolean> {
  const keepings = await allKeepings();
  const seen = storedLink()?.contents;
  if (!seen) return false;
  const [mine, theirs] = [
    { ...gather(keepings, seen), at: 1 },
    { ...seen, at: 0 },
  ];
  return !equal(mergeBelongings(keepings, seen, mine, theirs), bare(seen));
}

function freshLink(secret: string): Link {
  return { secret, device: randomToken().slice(0, 8), ...NO_COPY };
}

function adopt(link: Link): boolean {
  writeStored("link.lapsed", null);
  return writeStored("link", link);
}

/** The first upload. Nothing leaves the browser before this. */
export async function createLink(): Promise<Trouble | null> {
  const sent = await upload(freshLink(randomToken()), gather(await allKeepings(), NOTHING));
  if (typeof sent === "string") return sent === "stale" ? "offline" : sent;
  if (!storedLink() && adopt(sent)) return null;
  await api.erasePlayer(accessKey(sent.secret));
  return storedLink() ? null : "noRoom";
}

/** Adds what this device has to the copy, and the copy to this device. */
export async function joinLink(secret: string): Promise<Trouble | null> {
  return storedLink()?.secret === secret || adopt(freshLink(secret)) ? sync() : "noRoom";
}

/** This device keeps all that it has, and the others go on without it. */
export function unlink(): void {
  writeStored("link", null);
}

/** Every device keeps what it has, and the link stops working. */
export async function eraseCopy(): Promise<Trouble | null> {
  const link = storedLink();
  const reply = link && (await api.erasePlayer(accessKey(link.secret)));
  if (reply && "error" in reply) return troubleOf(reply);
  unlink();
  return null;
}
