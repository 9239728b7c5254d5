import { useEffect, useMemo } from "preact/hooks";
import type { Callable } from "#client/net/push.ts";
import { wantsCalls } from "#client/net/push-wish.ts";
import { language } from "#client/ui/language.ts";

/** Has these places call this device, if it wants to be called. */
export function useCalls(places: Callable[]): void {
  const wanted = wantsCalls.value ? places : [];
  const told = useMemo(() => new Set<string>(), [wantsCalls.value, language.value]);
  const tell = async (place: Callable): Promise<boolean> => {
    const { callFrom, isCalled } = await import("#client/net/push.ts");
    const answer = isCalled() ? await callFrom(place, language.peek()) : null;
    return !(answer && "error" in answer && answer.error.code === "unavailable");
  };
  useEffect(() => {
    const marks = new Map(wanted.map((place) => [`${place.id} ${place.key}`, place]));
    // A seat that is left and taken again has lost its subscription.
    for (const mark of told) if (!marks.has(mark)) told.delete(mark);
    for (const [mark, place] of marks) {
      if (told.has(mark)) continue;
      told.add(mark);
      tell(place).then(
        (isHeard) => isHeard || told.delete(mark),
        () => undefined,
      );
    }
  });
}
