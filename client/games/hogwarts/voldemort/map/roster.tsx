import type { JSX } from "preact";
import { Die } from "#client/tabletop/die.tsx";
import { Button } from "#client/ui/button.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { DEATH_EATER_IDS } from "#shared/games/hogwarts/core/sheets.ts";
import { ordersOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import type { Order, View } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { SIGNS } from "../../core/icons.ts";
import { wizardName } from "../../core/names.ts";
import { Portrait } from "../../core/portrait.tsx";
import { boardWords } from "../words/board.ts";
import type { Plan } from "./plan.ts";

const words = boardWords.of("roster");

const UNPOSTED = DEATH_EATER_IDS.map((pawn): Order => ({ pawn, dice: [] }));

/** The dark side's pawns that are still to be moved or posted. A tap picks one out on the map. */
export function Roster({ view, plan }: { view: View; plan: Plan }): JSX.Element {
  const posting = view.phase.type === "post";
  return (
    <section class="v-roster" aria-label={words.value.pawns}>
      <div>
        {(posting ? UNPOSTED : ordersOf(view)).map(({ pawn, dice }) => (
          <button
            key={pawn}
            type="button"
            data-pawn={pawn}
            title={wizardName(pawn)}
            aria-pressed={pawn === plan.pawn}
            onClick={() => plan.select(pawn)}
          >
            <Portrait sheet={pawn} />
            <span class="visually-hidden">{wizardName(pawn)}</span>
            <span class="v-dice">
              {dice.map((die, index) => (
                <Die key={index} value={die} motion="landing" />
              ))}
            </span>
            {plan.offers.some((offer) => offer.pawn === pawn && offer.foe) && (
              <Icon shape={SIGNS.duel} class="v-attacks" label={words.value.fights} />
            )}
          </button>
        ))}
      </div>
      {plan.offers.length > 1 && (
        <Button class="do-accept-all" onClick={plan.acceptAll}>
          {words.value.all}
        </Button>
      )}
    </section>
  );
}
