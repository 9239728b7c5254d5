import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { rememberedChoice } from "#client/net/storage.ts";
import type { BoardProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Choice } from "#client/ui/fields.tsx";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { boardWords } from "../narration/board.ts";

const HABITS = ["never", "empty", "always"] as const;
const habit = rememberedChoice("harmone.passing", HABITS);

/** About as long as a person takes, so that a pass for want of a card does not stand out. */
const humanPause = (): number => 500 + Math.random() * 900;

/** Passes on attacks for a player who has asked for it. */
export function usePassing({ moves, play }: BoardProps<Harmone>): void {
  const asked = moves.some(({ type }) => type === "pass");
  const chosen = habit.value;
  const passes = asked && (chosen === "always" || (chosen === "empty" && moves.length === 1));
  useEffect(() => {
    if (!passes) return undefined;
    const timer = setTimeout(
      () => play({ type: "pass" }),
      chosen === "always" ? 300 : humanPause(),
    );
    return () => clearTimeout(timer);
  }, [passes, chosen, moves, play]);
}

export function PassingButton(): JSX.Element {
  const { passing } = boardWords.value;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="passing" onClick={() => setOpen(true)}>
        {passing.title} <small>{passing.states[habit.value]}</small>
      </Button>
      {open && (
        <Dialog title={passing.title} onClose={() => setOpen(false)}>
          <Choice
            label={passing.question}
            value={habit.value}
            choices={HABITS.map((value) => ({
              value,
              label: passing[value],
              hint: passing.hints[value],
            }))}
            onChange={(value) => {
              habit.value = value;
            }}
          />
        </Dialog>
      )}
    </>
  );
}
