import { type Failure, fail } from "#shared/protocol/errors.ts";
import type { Errand } from "#shared/room/room.ts";
import type { Table } from "#shared/table/table.ts";
import { isWithin } from "../address.ts";
import type { Env } from "../env.ts";
import type { Subscriber } from "../push/subscribers.ts";

export const CODE_TAKEN = fail("unavailable", "No free code was found: try again");
const TOO_MANY = fail("slow_down", "Too many tables from this address: wait a minute");

type SubscribersAt = (table: Table) => Subscriber[];

async function run(
  env: Env,
  door: string,
  errand: Errand,
  subscribersAt: SubscribersAt,
): Promise<Failure | null> {
  switch (errand.type) {
    case "claimCode": {
      const { text, until } = errand.code;
      return (await env.CODES.getByName(text).claim({ door, until })) ? null : CODE_TAKEN;
    }
    case "start":
      await env.TABLES.getByName(errand.table.id).create(
        JSON.stringify(errand.table),
        "",
        subscribersAt(errand.table),
      );
      return null;
    case "order": {
      const { table, order } = errand;
      const answer = await env.TABLES.getByName(table).obey(order);
      // Someone can be sent out of the room whatever has become of their table.
      const mustHold = order.type !== "handOver" || !order.barred;
      return "error" in answer && mustHold ? { error: answer.error } : null;
    }
    case "erase":
      await env.TABLES.getByName(errand.table).erase();
      return null;
  }
}

/** Does all that a change needs done. If some of it throws, the tables that it made are erased. */
export async function runErrands(
  env: Env,
  door: string,
  address: string,
  errands: Errand[],
  subscribersAt: SubscribersAt,
): Promise<Failure | null> {
  const made = errands.flatMap((errand) => (errand.type === "start" ? [errand.table.id] : []));
  // A code is an object of its own, with rows to write, so it counts as a table does.
  for (const { type } of errands) {
    const isNew = type === "start" || type === "claimCode";
    if (isNew && !(await isWithin(env, "NEW_TABLES", address))) return TOO_MANY;
  }
  const results = await Promise.allSettled(
    errands.map((errand) => run(env, door, errand, subscribersAt)),
  );
  const broken = results.find((result) => result.status === "rejected");
  if (broken) {
    await Promise.allSettled(made.map((id) => env.TABLES.getByName(id).erase()));
    throw broken.reason;
  }
  return (
    results.map((result) => (result.status === "fulfilled" ? result.value : null)).find(Boolean) ??
    null
  );
}
