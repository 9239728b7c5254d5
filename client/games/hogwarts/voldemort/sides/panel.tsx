import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Counter } from "#client/tabletop/figures.tsx";
import type { Scene } from "#client/tabletop/game-client.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { isDeathEater, isHero } from "#shared/games/hogwarts/voldemort/pawns.ts";
import type { Pawn, Return } from "#shared/games/hogwarts/voldemort/shapes.ts";
import { SIGNS } from "../../core/icons.ts";
import { wizardName } from "../../core/names.ts";
import { NOUNS } from "../../core/nouns.ts";
import { Portrait } from "../../core/portrait.tsx";
import { SheetCard } from "../../core/sheet-card.tsx";
import { ObjectToken } from "../../core/token.tsx";
import "./panel.css";

const figure = (
  noun: keyof typeof SIGNS & keyof typeof NOUNS.value,
  value: number,
): JSX.Element => <Counter icon={SIGNS[noun]} label={NOUNS.value[noun]} value={value} />;

interface OpenerProps {
  title: string;
  pawns: Pawn[];
  class: string;
  children: ComponentChildren;
}

/** A button that opens these pawns' sheets, each with what the pawn has now. */
function Opener({ title, pawns, children, ...rest }: OpenerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={rest.class} onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {pawns.map(({ sheet, life, backs, floo, portkey, tokens }) => (
            <div key={sheet} class="v-dossier">
              <SheetCard bookless sheet={sheet} />
              <p class="hw-stats">
                {figure("life", life)}
                {figure("spell", backs.spell)}
                {figure("potion", backs.potion)}
                {isHero(sheet) && figure("floo", floo)}
                {isHero(sheet) && figure("portkey", portkey)}
                {tokens.map((token) => (
                  <ObjectToken key={token} object={token} />
                ))}
              </p>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}

function Face({ pawn }: { pawn: Pawn }): JSX.Element {
  return (
    <>
      <Portrait sheet={pawn.sheet} />
      <span class="visually-hidden">{wizardName(pawn.sheet)}</span>
      {figure("life", pawn.life)}
    </>
  );
}

export function PawnBadge({ pawn }: { pawn: Pawn }): JSX.Element {
  return (
    <Opener title={wizardName(pawn.sheet)} pawns={[pawn]} class="v-badge">
      <Face pawn={pawn} />
    </Opener>
  );
}

/** A seat's pawns and their life. Death Eaters show only their faces. */
export function Panel({ view, names, seat }: Scene<Return> & { seat: Seat }): JSX.Element | null {
  const pawns = view.pawns.filter((pawn) => pawn.seat === seat);
  const role = view.roles[seat];
  if (pawns.length === 0) return role ? <span>{wizardName(role)}</span> : null;
  return (
    <Opener title={names[seat] ?? ""} pawns={pawns} class="v-panel hw-stats">
      {pawns.map((pawn) =>
        isDeathEater(pawn.sheet) ? (
          <span key={pawn.sheet} class="v-follower">
            <Portrait sheet={pawn.sheet} />
          </span>
        ) : (
          <Face key={pawn.sheet} pawn={pawn} />
        ),
      )}
    </Opener>
  );
}
