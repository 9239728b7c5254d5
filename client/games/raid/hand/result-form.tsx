import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import type { Action } from "#shared/games/raid/effects/card.ts";
import { type Entry, MOST_DAMAGE } from "#shared/games/raid/effects/effect.ts";
import { NumberField } from "../forms/number-field.tsx";
import { named } from "../narration/names.ts";
import { printedText } from "../narration/printed-text.ts";
import { Coins } from "../pieces/deck-cards.tsx";
import { words } from "./words.ts";

const FIELDS = ["damage", "recoil", "benchDamage", "heal", "healPartner", "guard"] as const;

interface ResultFormProps {
  action: Action;
  flips: boolean[];
  onFlip(): void;
  onApply(result: Entry): void;
  onClose(): void;
}

/** Asks the player what a text that the game does not understand comes to. */
export function ResultForm(props: ResultFormProps): JSX.Element {
  const { action, flips, onFlip, onApply, onClose } = props;
  const [result, setResult] = useState<Entry>({ damage: "damage" in action ? action.damage : 0 });
  const form = useRef<HTMLFormElement>(null);
  const say = words.value;
  return (
    <Dialog title={named(action.name)} onClose={onClose}>
      {/* The form only checks its fields: a sandboxed frame may not submit one. */}
      <form ref={form}>
        <p>
          <i>{printedText(action.text ?? "")}</i>
          <span class="hint">{say.bonuses}</span>
        </p>
        <div class="raid-fields">
          {FIELDS.map((field) => (
            <NumberField
              key={field}
              label={say.result[field]}
              value={result[field] ?? 0}
              max={MOST_DAMAGE}
              onChange={(value) => setResult({ ...result, [field]: value })}
            />
          ))}
        </div>
        <div class="actions">
          <Button kind="primary" onClick={() => form.current?.reportValidity() && onApply(result)}>
            {say.apply}
          </Button>
          <Button onClick={onFlip}>{say.coin}</Button>
          <span role="status">
            <Coins sides={flips} />
          </span>
        </div>
      </form>
    </Dialog>
  );
}
