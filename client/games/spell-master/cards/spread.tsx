import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "#client/ui/dialog.tsx";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { tiers } from "../narration/names.ts";
import { SpellCard } from "./spell-card.tsx";
import { Study } from "./study.tsx";

interface SpreadProps {
  spells: readonly SpellId[];
  lit?: readonly SpellId[];
  /** A word laid across a card that is out of play. */
  ribbon?(spell: SpellId): string | false;
  /** What can be done with the card that is enlarged. */
  action?(spell: SpellId): ComponentChildren;
  /** Told whether a card is enlarged. */
  onStudy?(studying: boolean): void;
}

/** Small cards side by side. A tap enlarges one, to study it. */
export function Spread({ spells, lit = [], ribbon, action, onStudy }: SpreadProps): JSX.Element {
  const [open, setOpen] = useState<SpellId | null>(null);
  const studying = open !== null && spells.includes(open);
  useEffect(() => {
    if (!studying) return;
    onStudy?.(true);
    return () => {
      setOpen(null);
      onStudy?.(false);
    };
  }, [studying]);
  return (
    <>
      {spells.map((id) => (
        <button
          key={id}
          type="button"
          data-spell={id}
          class={lit.includes(id) ? "sm-pick lit" : "sm-pick"}
          onClick={() => setOpen(id)}
        >
          <SpellCard id={id} small />
          {ribbon?.(id) && <span class="sm-ribbon">{ribbon(id)}</span>}
        </button>
      ))}
      {studying && (
        <Dialog title={tiers.value[spellOf(open).tier]} class="sm" onClose={() => setOpen(null)}>
          <Study spell={open}>{action?.(open)}</Study>
        </Dialog>
      )}
    </>
  );
}
