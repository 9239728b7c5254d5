import type { Notify } from "#shared/protocol/commands.ts";
import { isPlaying, memberOf, memberWith, type Room } from "#shared/room/room.ts";
import type { KeyHash, Table } from "#shared/table/table.ts";
import type { Env } from "../env.ts";
import type { Audience } from "../live/audience.ts";
import { sendPush } from "../push/send.ts";
import { oneToADevice, type Subscriber, Subscribers } from "../push/subscribers.ts";

/** A member with no seat hears of one game in an evening, and not of each. */
const EVENING_MS = 6 * 3600_000;

/** Calls a room's members to its new games by Web Push. Nothing waits for it. */
export class Bell {
  readonly #context: DurableObjectState;
  readonly #env: Env;
  readonly #audience: Audience;
  readonly #failed: (error: unknown) => void;
  readonly #devices: Subscribers<{ rung: number }>;

  constructor(
    context: DurableObjectState,
    env: Env,
    audience: Audience,
    failed: (error: unknown) => void,
  ) {
    this.#context = context;
    this.#env = env;
    this.#audience = audience;
    this.#failed = failed;
    this.#devices = new Subscribers(context.storage);
  }

  notify(key: KeyHash, command: Notify): void {
    this.#devices.obey(key, command);
  }

  /** The devices that a new table is to call. A child on a parent's phone is called there. */
  subscribersAt(room: Room, { seats }: Table): Subscriber[] {
    return seats.flatMap(({ key }) => {
      const member = memberWith(room, key);
      if (!member) return [];
      const holder = memberOf(room, member.guardian) ?? member;
      return this.#devices.all
        .filter((device) => device.key === holder.key)
        .map(({ subscription, language }) => ({ key: member.key, subscription, language }));
    });
  }

  changed(before: Room, room: Room): void {
    const now = Date.now();
    const devices = this.#devices.all.filter(({ key }) => memberWith(room, key));
    const fresh = room.tables.filter(({ id }) => !before.tables.some((old) => old.id === id));
    const calls = devices.flatMap((device) => {
      const member = memberWith(room, device.key);
      if (!member || this.#audience.looksUntil(device.key) > now) return [];
      const own = fresh.find(({ seats }) =>
        seats.some((seat) =>
          [seat.member, memberOf(room, seat.member)?.guardian].includes(member.id),
        ),
      );
      const isInvited = !isPlaying(room, member.id) && now >= (device.rung ?? 0) + EVENING_MS;
      const table = own ?? (isInvited ? fresh[0] : undefined);
      return table ? { ...device, table } : [];
    });
    this.#devices.all = devices.map((device) =>
      calls.some(({ key }) => key === device.key) ? { ...device, rung: now } : device,
    );
    for (const { table, ...device } of oneToADevice(calls)) {
      this.#context.waitUntil(this.#send(room, table, device).catch(this.#failed));
    }
  }

  erased(): void {
    this.#devices.erased();
  }

  /** It is tried once: the table calls its players again when their turn comes. */
  async #send({ door }: Room, { id, game }: Room["tables"][number], to: Subscriber): Promise<void> {
    const { subscription, language } = to;
    const call = { game, table: id, path: `/r/${door}`, deadline: null, language };
    const delivery = await sendPush(this.#env, subscription, { kind: "game", ...call });
    if (delivery.fate === "dead") this.#devices.drop(to);
    if ("why" in delivery) this.#failed(delivery.why);
  }
}
