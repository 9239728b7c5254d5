import type { JSX } from "preact";
import { Button } from "#client/ui/button.tsx";
import { HEADINGS, type Heading, runsOf } from "#shared/games/spell-master/wand/gesture.ts";
import back from "~icons/game-icons/anticlockwise-rotation";
import { tick } from "../icons.ts";
import { deskWords } from "../words/desk.ts";
import { COMPASS, headings } from "./keys.ts";

const words = deskWords.of("compass");

function Pointer({ heading }: { heading: Heading }): JSX.Element {
  const { x, y } = HEADINGS[heading];
  return (
    <svg class="sm-pointer" viewBox="-8 -8 16 16" aria-hidden="true">
      <path d="M-6 0H6M1-5l5 5-5 5" transform={`matrix(${x} ${y} ${-y} ${x} 0 0)`} />
    </svg>
  );
}

/** The key presses that give a gesture. */
export function KeySequence({ gesture }: { gesture: string }): JSX.Element {
  return (
    <p class="sm-sequence" aria-hidden="true">
      {runsOf(gesture).map(({ heading, steps }, index) => (
        <span key={index}>
          <Pointer heading={heading} />
          {steps > 1 && steps}
        </span>
      ))}
    </p>
  );
}

interface CompassProps {
  onStep(heading: Heading): void;
  onBack(): void;
  onDone(): void;
}

/** The eight directions as buttons, for whoever cannot drag. */
export function Compass({ onStep, onBack, onDone }: CompassProps): JSX.Element {
  return (
    <div class="sm-compass">
      {COMPASS.map((heading) => (
        <Button
          key={heading}
          class={`heading-${heading}`}
          label={headings.value[heading]}
          onClick={() => onStep(heading)}
        >
          <Pointer heading={heading} />
        </Button>
      ))}
      <Button class="back" icon={back} label={words.value.back} onClick={onBack} />
      <Button class="done" kind="primary" icon={tick} label={words.value.done} onClick={onDone} />
    </div>
  );
}
