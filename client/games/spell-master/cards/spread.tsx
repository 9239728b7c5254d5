import type { ComponentChildren, JSX } from "preact";
import { Card } from "#client/tabletop/card.tsx";
import { piece } from "#client/tabletop/motion.ts";
import type { SpellId } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { amounts, tiers } from "../narration/names.ts";
import { spoken } from "../words/content.ts";
import { Ribbon, SpellCard } from "./spell-card.tsx";
import { Study } from "./study.tsx";

interface SpreadProps {
  spells: readonly SpellId[];
  lit?: readonly SpellId[];
  /** A word laid across a card that is out of play. */
  ribbon?(spell: SpellId): string | false;
  /** What can be done with the card that is enlarged. */
  action?(spell: SpellId): ComponentChildren;
  /** What dropping a card on the hall does, if anything. */
  onPlay?(spell: SpellId): (() => void) | undefined;
  /** Told whether a card is enlarged. */
  onStudy?(studying: boolean): void;
}

/** Small cards side by side. A tap enlarges one, to study it. */
export function Spread(props: SpreadProps): JSX.Element {
  const { spells, lit = [], ribbon, action, onPlay, onStudy } = props;
  const card = (id: SpellId): JSX.Element => {
    const { formula, tier, years } = spellOf(id);
    const note = ribbon?.(id);
    const said = [spoken(formula), tiers.value[tier], amounts.value.years(years), note];
    return (
      <Card
        key={id}
        id={id}
        name={spoken(formula)}
        label={said.filter(Boolean).join(", ")}
        class="sm-held"
        closeUpClass="sm"
        travels={piece(id, "held", tier)}
        lit={lit.includes(id)}
        large={<Study spell={id}>{action?.(id)}</Study>}
        onPlay={onPlay?.(id)}
        onEnlarged={onStudy}
      >
        <SpellCard id={id} small />
        {note && <Ribbon>{note}</Ribbon>}
      </Card>
    );
  };
  return <>{spells.map(card)}</>;
}
