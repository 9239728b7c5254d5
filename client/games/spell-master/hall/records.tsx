import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scene } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import { TIERS } from "#shared/games/spell-master/content/card.ts";
import { SPELLS_PER_TIER, validatedIn } from "#shared/games/spell-master/rounds.ts";
import { totalOf } from "#shared/games/spell-master/scoring.ts";
import type { SpellMaster, Wizard } from "#shared/games/spell-master/shapes.ts";
import scroll from "~icons/game-icons/scroll-unfurled";
import cup from "~icons/game-icons/trophy-cup";
import { Years } from "../cards/spell-card.tsx";
import { Spread } from "../cards/spread.tsx";
import type { Table } from "../desk/desk.tsx";
import { ReportOf } from "../desk/report.tsx";
import { amounts, levels, minus, tiers } from "../narration/names.ts";
import { hallWords } from "../words/hall.ts";
import { mayReadLastPaper } from "./last-paper.ts";
import { Portrait, Who } from "./portrait.tsx";

const words = hallWords.of("records");

/** Six seals, two for each tier, which fill as spells are validated. */
function Diploma({ wizard }: { wizard: Wizard }): JSX.Element {
  const earned = TIERS.map((tier) => ({ tier, count: validatedIn(wizard, tier).length }));
  const label = earned.map(({ tier, count }) => words.value.progress(tiers.value[tier], count));
  return (
    <span class="sm-diploma" role="img" aria-label={label.join(", ")}>
      {earned.flatMap(({ tier, count }) =>
        range(SPELLS_PER_TIER).map((place) => (
          <i key={`${tier} ${place}`} class={place < count ? `${tier} earned` : tier} />
        )),
      )}
    </span>
  );
}

export function Panel({ view, seat }: Scene<SpellMaster> & { seat: Seat }): JSX.Element | null {
  const wizard = at(view.wizards, seat);
  if (!wizard.character) return null;
  return (
    <span class="sm-panel">
      <Portrait character={wizard.character} />
      <strong role="img" aria-label={amounts.value.points(totalOf(wizard))}>
        <Icon shape={cup} />
        {minus(totalOf(wizard))}
      </strong>
      <Years years={wizard.years} />
      <Diploma wizard={wizard} />
    </span>
  );
}

/** Opens the cards that lie face up in front of each player, and their last papers. */
export function Records({ table }: { table: Table }): JSX.Element {
  const [open, setOpen] = useState(false);
  const text = words.value;
  return (
    <>
      <Button icon={scroll} label={text.title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={text.title} size="side" class="sm" onClose={() => setOpen(false)}>
          {table.view.wizards.map(({ level, validated }, seat) => (
            <div key={seat} class="sm-record">
              <h3>
                <Who scene={table} seat={seat} />
                <small>
                  {levels.value[level]} ·{" "}
                  {amounts.value.cards(table.view.handSizes[seat] ?? table.view.hand.length)}{" "}
                  {text.held}
                </small>
              </h3>
              <div class="sm-spread">
                {validated.length > 0 ? <Spread spells={validated} /> : text.none}
              </div>
              {mayReadLastPaper(table.view, seat) && (
                <details>
                  <summary>{text.last}</summary>
                  <ReportOf table={table} seat={seat} />
                </details>
              )}
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
