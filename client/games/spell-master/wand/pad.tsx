import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { rememberedChoice } from "#client/net/storage.ts";
import { Button } from "#client/ui/button.tsx";
import { at } from "#shared/engine/list.ts";
import {
  bounds,
  distance,
  type Point,
  pack,
  type Stroke,
  unpack,
} from "#shared/games/spell-master/wand/stroke.ts";
import arrows from "~icons/game-icons/move";
import { deskWords } from "../words/desk.ts";
import { chime } from "./chime.ts";
import { Compass, KeySequence } from "./compass.tsx";
import { Figure, framed } from "./figure.tsx";
import { PAD_SIZE } from "./ink.ts";
import { describeGesture } from "./keys.ts";
import { useInk } from "./use-ink.ts";
import { useSteps } from "./use-steps.ts";

/** In units of the pad. Anything smaller is a tap, not a gesture. */
const SMALLEST = 5;
const FINEST = 0.4;
const MOST_TOUCHES = 3000;

const showsCompass = rememberedChoice("spell-master.compass", [false, true]);

const words = deskWords.of("pad");

export interface PadProps {
  /** Whether the ink fades behind the wand. */
  fades?: boolean;
  /** A gesture to show under the ink. */
  guide?: string;
  /** Tracing the guide is the step that a child is shown. */
  pointed?: boolean;
  /** What was drawn earlier. */
  initial?: Stroke;
  locked?: boolean;
  /** Takes the keyboard's focus when it appears. */
  eager?: boolean;
  /** Said under the pad. */
  caption?: string;
  /** The wand was lifted, or a key changed the line. */
  onChange?(stroke: Stroke): void;
  /** The wand was lifted, or Enter was pressed. */
  onCast?(stroke: Stroke): void;
  /** The line so far, in units of the pad, for onlookers. */
  onInk?(points: readonly Point[], finished: boolean): void;
  /** Laid over the pad. */
  children?: ComponentChildren;
}

/** Where a gesture is given: by finger, mouse, keys or direction buttons. */
export function Pad(props: PadProps): JSX.Element {
  const { fades = false, guide, locked = false, onChange, onCast, onInk } = props;
  const [canvas, ink] = useInk(fades);
  const surface = useRef<HTMLDivElement>(null);
  const hand = useRef<{ pointer: number; points: Point[] } | null>(null);
  const [tiny, setTiny] = useState(false);
  const help = useId();
  const text = words.value;

  const steps = useSteps({
    locked,
    onLine(points) {
      setTiny(false);
      ink.current?.show(points);
      onInk?.(points, true);
      onChange?.(pack(points));
    },
    onDone(points) {
      ink.current?.burst(at(points, points.length - 1));
      onCast?.(pack(points));
    },
  });

  useEffect(() => {
    if (props.initial && !fades) ink.current?.show(framed(unpack(props.initial)));
    if (props.eager) surface.current?.focus({ preventScroll: true });
  }, []);

  const move = (event: PointerEvent): void => {
    const box = canvas.current?.getBoundingClientRect();
    // A finger that came down before the signal starts its line when the pad unlocks.
    if (!box || locked) return;
    const line = hand.current;
    if (line?.pointer !== event.pointerId || line.points.length >= MOST_TOUCHES) return;
    const coalesced = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of coalesced.length > 0 ? coalesced : [event]) {
      const scale = PAD_SIZE / box.width;
      const point = { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
      const last = line.points.at(-1);
      if (last && distance(last, point) < FINEST) continue;
      line.points.push(point);
      ink.current?.extend(point);
      chime(point);
    }
    onInk?.(line.points, false);
  };
  const press = (event: PointerEvent): void => {
    if (hand.current || event.button !== 0) return;
    surface.current?.setPointerCapture(event.pointerId);
    hand.current = { pointer: event.pointerId, points: [] };
    steps.forget();
    ink.current?.show([]);
    setTiny(false);
    move(event);
  };
  const lift = (event: PointerEvent): void => {
    if (hand.current?.pointer !== event.pointerId) return;
    const { points } = hand.current;
    const end = points.at(-1);
    hand.current = null;
    if (!end || locked) return;
    // A phone's keyboard would hide the button that comes next.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const whole = event.type === "pointerup" && bounds(points).side >= SMALLEST;
    setTiny(!whole);
    onChange?.(whole ? pack(points) : []);
    if (!whole) return;
    ink.current?.burst(end);
    onInk?.(points, true);
    onCast?.(pack(points));
  };

  const toggleCompass = (): void => {
    showsCompass.value = !showsCompass.value;
  };

  return (
    <div class={showsCompass.value ? "sm-wand keyed" : "sm-wand"}>
      <div
        ref={surface}
        class="sm-pad"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the keys.
        tabIndex={0}
        aria-label={guide ? `${text.pad}. ${describeGesture(guide)}` : text.pad}
        aria-describedby={help}
        // Left alone, a quick stroke counts as a fling, and the browser swallows the next tap.
        onTouchStart={(event) => event.preventDefault()}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        onKeyDown={steps.keyDown}
        onKeyUp={steps.keyUp}
      >
        {guide && <Figure line={guide} moving pointed={props.pointed} />}
        <canvas ref={canvas} />
        {props.children}
      </div>
      <div class="sm-wand-foot">
        <p role="status">{tiny ? text.tiny : props.caption}</p>
        <Button kind="quiet" icon={arrows} label={text.compass} onClick={toggleCompass} />
      </div>
      {guide && <KeySequence gesture={guide} />}
      {showsCompass.value && (
        <Compass onStep={steps.step} onBack={steps.back} onDone={steps.done} />
      )}
      <p id={help} class="sm-keys-help">
        {text.keys}
      </p>
    </div>
  );
}
