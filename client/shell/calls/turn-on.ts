import { myRooms } from "#client/net/my-rooms.ts";
import { myTables } from "#client/net/my-tables.ts";
import { type Callable, callFrom, findSubscription } from "#client/net/push.ts";
import { wantsCalls } from "#client/net/push-wish.ts";
import { language } from "#client/ui/language.ts";
import type { Failure } from "#shared/protocol/errors.ts";

/** Every room of this browser's, and every online table that is not over. */
export function callablePlaces(): Callable[] {
  return [
    ...myRooms().map(({ id, key }): Callable => ({ kind: "room", id, key })),
    ...myTables().flatMap(({ id, key, state }): Callable[] =>
      key === null || state === "finished" ? [] : [{ kind: "table", id, key }],
    ),
  ];
}

/** One yes serves for all of the device's tables. It must be called inside a tap. */
export async function turnCallsOn(): Promise<Failure | null> {
  if ((await Notification.requestPermission()) !== "granted") return null;
  const found = await findSubscription();
  if ("error" in found) return found;
  const answers = await Promise.all(
    callablePlaces().map((place) => callFrom(place, language.peek())),
  );
  // A table that has gone, or has no seat for this key, says nothing of the others.
  const refusal = answers.find(
    (answer): answer is Failure => "error" in answer && answer.error.code === "invalid",
  );
  if (!refusal) wantsCalls.value = true;
  return refusal ?? null;
}
