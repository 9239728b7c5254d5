import type { JSX } from "preact";
import { Hand } from "#client/tabletop/card.tsx";
import { Pips } from "#client/tabletop/figures.tsx";
import { source } from "#client/tabletop/motion.ts";
import { Icon } from "#client/ui/icon.tsx";
import { type SpellId, TIERS } from "#shared/games/spell-master/content/card.ts";
import { spellOf } from "#shared/games/spell-master/content/spells.ts";
import { stepsLeft } from "#shared/games/spell-master/paths.ts";
import { isPast } from "#shared/games/spell-master/rounds.ts";
import type { Wizard } from "#shared/games/spell-master/shapes.ts";
import { moverOf } from "#shared/games/spell-master/turn.ts";
import { CardBack, Ribbon } from "../cards/spell-card.tsx";
import { Spread } from "../cards/spread.tsx";
import { MoveButton, offers, type Table } from "../desk/desk.tsx";
import { boot, hourglass } from "../icons.ts";
import { amounts, tiers } from "../narration/names.ts";
import { hallWords } from "../words/hall.ts";
import { HandIn } from "./hand-in.tsx";
import { Records } from "./records.tsx";
import { Savings } from "./savings.tsx";
import "./satchel.css";

const words = hallWords.of("satchel");

function Piles({ table }: { table: Table }): JSX.Element {
  return (
    <Hand class="sm-hand sm-piles" label={words.value.piles}>
      {TIERS.map((tier) => {
        const size = table.view.pileSizes[tier];
        const past = isPast(tier, table.view.round);
        const draw = table.moves.find((move) => move.type === "draw" && move.tier === tier);
        return (
          <button
            key={tier}
            type="button"
            data-tier={tier}
            {...source(tier)}
            class={draw && size > 0 && !past ? "sm-pick lit" : "sm-pick"}
            aria-label={words.value.pile(
              tiers.value[tier],
              past ? words.value.past : amounts.value.cards(size),
            )}
            disabled={!draw}
            onClick={() => draw && table.play(draw)}
          >
            <CardBack tier={tier} caption={amounts.value.cards(size)} />
            {past && <Ribbon>{words.value.past}</Ribbon>}
          </button>
        );
      })}
    </Hand>
  );
}

interface SatchelProps {
  table: Table;
  onStudy(studying: boolean): void;
}

function Held({ table, wizard, onStudy }: SatchelProps & { wizard: Wizard }): JSX.Element {
  const { view, moves } = table;
  const text = words.value;
  const lit = moves.flatMap((move) => (move.type === "handIn" ? [move.spell] : []));
  const past = (spell: SpellId): boolean => isPast(spellOf(spell).tier, view.round);
  /** With honours on offer there is a choice, which the enlarged card gives. */
  const handIn = (spell: SpellId): (() => void) | undefined => {
    const [only, other] = moves.filter((move) => move.type === "handIn" && move.spell === spell);
    return only && !other ? () => table.play(only) : undefined;
  };
  const urgency = (spell: SpellId): number => {
    if (lit.includes(spell)) return 0;
    return past(spell) ? Number.MAX_SAFE_INTEGER : spellOf(spell).years;
  };
  return (
    <Hand class="sm-hand" label={text.hand}>
      {wizard.handedIn && (
        <CardBack tier={spellOf(wizard.handedIn.spell).tier} caption={text.waiting} />
      )}
      <Spread
        spells={view.hand.toSorted((one, other) => urgency(one) - urgency(other))}
        lit={lit}
        ribbon={(spell) => past(spell) && text.past}
        action={(spell) => <HandIn table={table} wizard={wizard} spell={spell} />}
        onPlay={handIn}
        onStudy={onStudy}
      />
      {view.hand.length === 0 && <p>{text.empty}</p>}
    </Hand>
  );
}

/** The piles, and the player's cards with what their years can pay for. */
export function Satchel({ table, onStudy }: SatchelProps): JSX.Element {
  const { view, you } = table;
  const wizard = you === null ? undefined : view.wizards[you];
  const drawing = offers(table, "draw") || !wizard;
  return (
    <div class={drawing ? "sm-satchel drawing" : "sm-satchel"}>
      <Piles table={table} />
      {wizard && <Held table={table} wizard={wizard} onStudy={onStudy} />}
      {wizard && view.options.honours && <Savings view={view} wizard={wizard} />}
    </div>
  );
}

/** The player's years and steps, and the end of the turn. */
export function Purse({ table }: { table: Table }): JSX.Element {
  const { view, you } = table;
  const wizard = you === null ? undefined : view.wizards[you];
  const { years } = wizard ?? moverOf(view);
  const steps = stepsLeft(view);
  const rest = (
    <>
      <Icon shape={boot} />
      <Pips value={steps} />
    </>
  );
  return (
    <div class="sm-purse">
      <Records table={table} />
      <span class="sm-tally">
        <span key={years} class="sm-counter">
          <Icon shape={hourglass} /> <Pips value={years} /> {amounts.value.years(years)}
        </span>
        {(!wizard || you === view.turn) && (
          <span class="sm-counter">
            <Icon shape={boot} /> <Pips value={steps} /> {amounts.value.steps(steps)}
          </span>
        )}
      </span>
      <MoveButton
        table={table}
        type="endTurn"
        stake={{ warning: words.value.forgo, picture: rest }}
      />
    </div>
  );
}
