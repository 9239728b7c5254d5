import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { MOST_DAMAGE } from "#shared/games/raid/effects/effect.ts";
import { boosted, type Situation } from "#shared/games/raid/effects/resolve.ts";
import { words } from "./words.ts";

interface KeypadProps {
  label: string;
  cheers: Pick<Situation, "bonus" | "factor">;
  onDeal(damage: number): void;
  /** The other buttons, which go beside the keys, given the figure that is typed. */
  children(typed: number): ComponentChildren;
}

/** It is no form, because a sandboxed frame may not submit one. */
export function Keypad({ label, cheers, onDeal, children }: KeypadProps): JSX.Element {
  const [damage, setDamage] = useState(0);
  const say = words.value;
  const total = boosted(damage, cheers);
  const press = (keys: string): void => {
    const typed = Number(`${damage}${keys}`);
    if (typed <= MOST_DAMAGE) setDamage(typed);
  };
  const deal = (): void => {
    onDeal(damage);
    setDamage(0);
  };
  const key = (keys: string): JSX.Element => (
    <button key={keys} type="button" onClick={() => press(keys)}>
      {keys}
    </button>
  );
  return (
    <div class="raid-keypad">
      <div class="raid-keys" data-repeats>
        {[..."123456789"].map(key)}
        <button
          type="button"
          aria-label={say.erase}
          onClick={() => setDamage(Math.floor(damage / 10))}
        >
          ←
        </button>
        {["0", "00"].map(key)}
      </div>
      <div class="raid-keypad-side">
        <label>
          <span>{label}</span>
          {/* The keys stand in for a phone's own keyboard; a real one types here. */}
          <input
            type="text"
            inputMode="none"
            placeholder="0"
            value={damage || ""}
            onKeyDown={(event) => event.key === "Enter" && deal()}
            onInput={({ currentTarget: input }) => {
              const typed = /^\d*$/.test(input.value) ? Number(input.value) : Infinity;
              if (typed <= MOST_DAMAGE) setDamage(typed);
              else input.value = String(damage || "");
            }}
          />
        </label>
        <Button kind={total > 0 ? "primary" : "plain"} onClick={deal}>
          <span>
            {say.deal(total)} {total !== damage && <small>{say.withCheers}</small>}
          </span>
        </Button>
        {children(damage)}
      </div>
    </div>
  );
}
