import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { readingAloud } from "#client/ui/preferences.ts";
import lens from "~icons/game-icons/magnifying-glass";
import { ignoreNextClick, TAP_SLOP } from "./drag.ts";
import { distance } from "./geometry.ts";
import { aimAtBoard } from "./landing.tsx";
import type { Piece } from "./motion.ts";
import { Overheard, useSpokenBox } from "./spoken.ts";
import { draggable } from "./targets.ts";
import { kitWords } from "./words/kit.ts";
import "./card.css";

const words = kitWords.of("card");

const LONG_PRESS_MS = 500;

/** Safari on a phone raises no `contextmenu`, so a long press is timed here. */
function onLongPress(press: PointerEvent, then: () => void): void {
  if (press.pointerType === "mouse") return;
  const pressing = new AbortController();
  const options = { capture: true, signal: pressing.signal };
  const timer = setTimeout(() => {
    pressing.abort();
    ignoreNextClick();
    then();
  }, LONG_PRESS_MS);
  const stop = (): void => {
    clearTimeout(timer);
    pressing.abort();
  };
  const stray = ({ clientX, clientY }: PointerEvent): void => {
    if (distance([press.clientX, press.clientY], [clientX, clientY]) > TAP_SLOP) stop();
  };
  addEventListener("pointermove", stray, options);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, stop, options);
}

export interface CardProps {
  /** Written as `data-id`, for hints and lessons to point at. */
  id?: string | number;
  /** The card's name: the title of its close-up. */
  name: string;
  /** What a screen reader hears, if that is more than the name. */
  label?: string;
  /** From `piece`, for a card that travels. */
  travels?: Piece;
  /** It can be played now. */
  lit?: boolean;
  picked?: boolean;
  /** What a tap does. Without it, a tap enlarges the card. */
  onPress?: (() => void) | undefined;
  /** Lets the card be dragged, and is called as a drag begins. */
  onLift?: (() => void) | undefined;
  /** Lets the card be dragged onto the board as a whole, and is called when it is dropped there. */
  onPlay?: (() => void) | undefined;
  /** The enlarged card, if it shows more than the small one. */
  large?: ComponentChildren;
  /** Buttons under the enlarged card. */
  actions?: ((close: () => void) => ComponentChildren) | undefined;
  /** Told when the card is enlarged, and when it no longer is. */
  onEnlarged?: ((enlarged: boolean) => void) | undefined;
  class?: string;
  closeUpClass?: string;
  /** The face. It fills the width that it is given, which is `--card`. */
  children: ComponentChildren;
}

function CloseUp(props: CardProps & { onClose(): void }): JSX.Element {
  const { name, large, children, actions, closeUpClass = "", onClose } = props;
  const overheard = useContext(Overheard);
  const box = useSpokenBox("card");
  return (
    <Dialog
      title={name}
      class={`tt-close-up ${closeUpClass}`}
      foot={actions?.(onClose)}
      onClose={onClose}
    >
      <div ref={box} class="tt-large" data-unspoken={overheard || undefined}>
        {large ?? children}
      </div>
      {overheard && readingAloud.value && <p class="hint">{words.value.unspoken}</p>}
    </Dialog>
  );
}

/** A card on the table. A long press or a right click enlarges it, as does its lens once it is picked. */
export function Card(props: CardProps): JSX.Element {
  const { id, name, label = name, travels, lit, picked, onPress, onLift, onPlay, children } = props;
  const [enlarged, setEnlarged] = useState(false);
  const enlarge = (): void => setEnlarged(true);
  const close = (): void => setEnlarged(false);
  useEffect(() => {
    if (!enlarged) return undefined;
    props.onEnlarged?.(true);
    return () => props.onEnlarged?.(false);
  }, [enlarged]);
  const lift = (): void => {
    aimAtBoard(onPlay);
    onLift?.();
  };
  const handle = (onLift ?? onPlay) && draggable({ onLift: lift });
  return (
    <>
      <span class={`tt-card ${props.class ?? ""}`} {...travels}>
        <button
          type="button"
          class={lit ? "lit" : undefined}
          data-id={id}
          data-plays={onPlay && ""}
          aria-label={label}
          aria-pressed={picked}
          {...handle}
          onPointerDown={(event) => {
            onLongPress(event, enlarge);
            handle?.onPointerDown(event);
          }}
          onContextMenu={(event) => {
            event.preventDefault();
            enlarge();
          }}
          onClick={onPress ?? enlarge}
        >
          {children}
        </button>
        {picked && onPress && (
          <button
            type="button"
            class="tt-lens"
            aria-label={words.value.enlarge(name)}
            onClick={enlarge}
          >
            <Icon shape={lens} />
          </button>
        )}
      </span>
      {enlarged && <CloseUp {...props} onClose={close} />}
    </>
  );
}

interface HandProps {
  label: string;
  class?: string;
  /** Cards. */
  children: ComponentChildren;
}

/** A row of cards that scrolls when it is too long, to the first that lights up. Beside a wide board it wraps. */
export function Hand({ label, children, ...rest }: HandProps): JSX.Element {
  const row = useRef<HTMLElement>(null);
  const wasLit = useRef(false);
  useEffect(() => {
    const first = row.current?.querySelector(".lit");
    if (!wasLit.current) first?.scrollIntoView({ block: "nearest", inline: "nearest" });
    wasLit.current = Boolean(first);
  });
  return (
    <section ref={row} class={`tt-hand ${rest.class ?? ""}`} aria-label={label}>
      <div class="tt-row">{children}</div>
    </section>
  );
}
