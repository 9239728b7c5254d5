import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Counter } from "#client/tabletop/figures.tsx";
import type { Scene } from "#client/tabletop/game-client.ts";
import { Dialog } from "#client/ui/dialog.tsx";
import type { Seat } from "#shared/engine/game.ts";
import { at } from "#shared/engine/list.ts";
import { HELD_DECKS } from "#shared/games/hogwarts/core/content/places.ts";
import { inTeams } from "#shared/games/hogwarts/year/options.ts";
import type { Year } from "#shared/games/hogwarts/year/shapes.ts";
import { teamCount, teamOf } from "#shared/games/hogwarts/year/teams.ts";
import { CardFace } from "../core/card.tsx";
import { SIGNS } from "../core/icons.ts";
import { wizardName } from "../core/names.ts";
import { NOUNS } from "../core/nouns.ts";
import { Portrait } from "../core/portrait.tsx";
import { SheetCard } from "../core/sheet-card.tsx";
import { ObjectToken } from "../core/token.tsx";
import { ownObjectFace } from "./hand/faces.ts";
import { boardWords } from "./words/board.ts";
import "./panel.css";

const words = boardWords.of("panel");

/** A player's life, points and objects. A tap opens the whole sheet. */
export function Panel({ view, names, seat }: Scene<Year> & { seat: Seat }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const pupil = view.pupils[seat];
  if (!pupil) return null;
  const team = teamOf(view, seat);
  const { points, done } = at(view.teams, team);
  const nouns = NOUNS.value;
  const figures = (
    <>
      <Counter icon={SIGNS.life} label={nouns.life} value={pupil.life} />
      <Counter icon={SIGNS.points} label={nouns.points} value={points} />
      {done.length > 0 && (
        <Counter icon={SIGNS.mission} label={words.value.done} value={done.length} />
      )}
      {inTeams(view.options) && teamCount(view) > 1 && (
        <span>{words.value.team("ABCD".charAt(team))}</span>
      )}
      {pupil.waiting && <span>{words.value.waiting}</span>}
    </>
  );
  return (
    <>
      <button type="button" class="y-panel hw-stats" onClick={() => setOpen(true)}>
        <Portrait sheet={pupil.sheet} />
        <span class="visually-hidden">{wizardName(pupil.sheet)}</span>
        {figures}
        <span class="y-held">
          {pupil.objects.map((object) => (
            <ObjectToken key={object} object={object} />
          ))}
        </span>
      </button>
      {open && (
        <Dialog title={at(names, seat)} onClose={() => setOpen(false)}>
          <div class="hw-close-up">
            <SheetCard sheet={pupil.sheet} />
            <div class="hw-stats">
              {figures}
              {HELD_DECKS.map((deck) => (
                <Counter
                  key={deck}
                  icon={SIGNS[deck]}
                  label={nouns[deck]}
                  value={pupil.backs[deck]}
                />
              ))}
              <Counter icon={SIGNS.floo} label={nouns.floo} value={pupil.floo} />
              <Counter icon={SIGNS.portkey} label={nouns.portkey} value={pupil.portkey} />
            </div>
            <div class="hw-spread">
              {pupil.objects.map((object) => (
                <CardFace key={object} face={ownObjectFace(view, object)} size="full" />
              ))}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
