import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { AskFirst } from "#client/tabletop/ask-first.tsx";
import { useGentle } from "#client/tabletop/gentle.ts";
import { Button } from "#client/ui/button.tsx";

/** What a press would lose. */
export interface Stake {
  warning: string;
  picture: ComponentChildren;
}

interface WaryButtonProps extends ComponentProps<typeof Button> {
  /** Names the move, for a hint. */
  id: string;
  icon: string;
  stake?: Stake | false | undefined;
  onClick(): void;
  children: string;
}

/** In a gentle game, it asks first if something is at stake. */
export function WaryButton({ id, stake, onClick, ...button }: WaryButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const wary = useGentle() && stake;
  const goAhead = (): void => {
    setAsking(false);
    onClick();
  };
  return (
    <>
      <Button {...button} onClick={wary ? () => setAsking(true) : onClick} />
      {asking && wary && (
        <AskFirst
          id={id}
          class="sm"
          warning={wary.warning}
          label={button.children}
          icon={button.icon}
          onSure={goAhead}
          onBack={() => setAsking(false)}
        >
          {wary.picture}
        </AskFirst>
      )}
    </>
  );
}
