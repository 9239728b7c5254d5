import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Pips } from "#client/tabletop/figures.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { playSound } from "#client/ui/sound.ts";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { COUNTDOWN_MS, SLOWEST_MS } from "#shared/games/spell-master/timing.ts";
import type { Stroke } from "#shared/games/spell-master/wand/stroke.ts";
import flag from "~icons/game-icons/flying-flag";
import { wand } from "../icons.ts";
import { useInkSignal } from "../wand/live-ink.tsx";
import { Pad } from "../wand/pad.tsx";
import { Tracing } from "../wand/tracing.tsx";
import { deskWords } from "../words/desk.ts";
import type { Table } from "./desk.tsx";
import { WaryButton } from "./wary-button.tsx";

const COUNT = 3;

const words = deskWords.of("casting");

/** One, two, three, then the gesture, which this device times from its own signal. */
export function Casting({
  table,
  inSight,
}: {
  table: Table;
  inSight: SpellId | null;
}): JSX.Element {
  const [counted, setCounted] = useState(1);
  const signalled = useRef(0);
  const onInk = useInkSignal(table.signal);
  const locked = counted <= COUNT;

  useEffect(() => {
    playSound(locked ? "move" : "turn");
    if (!locked) return;
    const timer = setTimeout(() => {
      signalled.current = performance.now();
      setCounted(counted + 1);
    }, COUNTDOWN_MS / COUNT);
    return () => clearTimeout(timer);
  }, [counted]);

  const cast = (stroke: Stroke): void => {
    const ms = Math.min(Math.round(performance.now() - signalled.current), SLOWEST_MS);
    if (!table.pending) table.play({ type: "cast", stroke, ms });
  };
  const pad = { fades: true, eager: true, locked, onInk };
  const count = (
    <span class="sm-count" role="alert">
      <b key={counted} class={locked ? "" : "go"}>
        {locked ? counted : words.value.go}
        {locked && <Pips value={counted} />}
      </b>
    </span>
  );
  return (
    <>
      {inSight ? (
        <Tracing {...pad} spell={inSight} pointed={!locked} onRight={cast}>
          {count}
        </Tracing>
      ) : (
        <Pad {...pad} caption={words.value.caption} onCast={cast}>
          {count}
        </Pad>
      )}
      <WaryButton
        id="cast"
        icon={flag}
        stake={{ warning: words.value.forfeit, picture: <Icon shape={wand} /> }}
        onClick={() => table.play({ type: "cast", stroke: [], ms: SLOWEST_MS })}
      >
        {words.value.yield}
      </WaryButton>
    </>
  );
}
