import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { noteTurn } from "#client/net/badge.ts";
import { forgetTable, type MyTable, myTables, pathOf } from "#client/net/my-tables.ts";
import { stopCallsFrom } from "#client/net/push.ts";
import type { Gist } from "#client/net/standing.ts";
import { namesOf } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { language } from "#client/ui/language.ts";
import { Named } from "#client/ui/name.tsx";
import { listOf } from "#client/ui/phrasing.ts";
import trash from "~icons/game-icons/trash-can";
import { listingOf } from "../catalogue.ts";
import { placesWords } from "../words/places.ts";
import { needsYou, StandingLine } from "./standing-line.tsx";

const SHOWN = 6;

const words = placesWords.of("myTables");

function isOver({ state, gist }: MyTable): boolean {
  return state === "finished" || gist?.standing === "resigned";
}

function isUrgent({ state, gist }: MyTable): boolean {
  return gist ? needsYou(gist) : state === "yourTurn";
}

/** What needs the player comes first, the nearest deadline foremost, and what is over comes last. */
function byUrgency(): MyTable[] {
  const rank = (table: MyTable): number => (isUrgent(table) ? 0 : isOver(table) ? 2 : 1);
  const due = (table: MyTable): number =>
    (isUrgent(table) && table.gist?.deadline) || Number.MAX_SAFE_INTEGER;
  return myTables().sort((a, b) => rank(a) - rank(b) || due(a) - due(b));
}

function Others({ gist: { seats, you } }: { gist: Gist }): JSX.Element | null {
  const others = namesOf(seats).filter((_, seat) => seat !== you && seats[seat]?.kind !== "empty");
  if (others.length === 0) return null;
  const list = listOf(others);
  return (
    <span class="hint others">
      <Named text={you === null ? list : words.value.with(list)} names={others} />
    </span>
  );
}

/** An online seat is left as it is, since another device may hold it. */
async function forget({ id, key }: MyTable): Promise<void> {
  forgetTable(id);
  if (key === null) await (await import("#client/net/saves.ts")).deleteSave(id);
  else await Promise.all([noteTurn(id, null), stopCallsFrom({ kind: "table", id, key })]);
}

function Row({ table, onRemove }: { table: MyTable; onRemove(): void }): JSX.Element {
  const { game, key, gist, state, seen } = table;
  const Cover = listingOf(game)?.Cover;
  const text = words.value;
  const title = listingOf(game)?.title.value ?? text.noGame;
  const day = new Date(seen).toLocaleDateString(language.value, { day: "numeric", month: "short" });
  const aside = key === null && state !== "finished" ? text.local : day;
  const remove = (): void => {
    if (!isOver(table) && !confirm(key === null ? text.sureLocal : text.sure)) return;
    forget(table);
    onRemove();
  };
  return (
    <li class={isUrgent(table) ? "yourTurn" : undefined}>
      <a href={pathOf(table)}>
        <span class="cover" aria-hidden="true">
          {Cover && <Cover />}
        </span>
        <span>
          <strong>{title}</strong>
          {gist && <Others gist={gist} />}
          {gist ? (
            <StandingLine gist={gist} aside={aside} />
          ) : (
            <span class="hint">
              <b>{text.states[state]}</b> · <span>{aside}</span>
            </span>
          )}
        </span>
      </a>
      <Button kind="quiet" icon={trash} label={text.forget(title)} onClick={remove} />
    </li>
  );
}

export function MyTables({ redraw }: { redraw(): void }): JSX.Element | null {
  const [all, setAll] = useState(false);
  const tables = byUrgency();
  if (tables.length === 0) return null;
  const text = words.value;
  return (
    <section aria-labelledby="my-tables">
      <h2 id="my-tables">{text.title}</h2>
      <ul class="table-list">
        {tables.slice(0, all ? undefined : SHOWN).map((table) => (
          <Row key={table.id} table={table} onRemove={redraw} />
        ))}
      </ul>
      {!all && tables.length > SHOWN && <Button onClick={() => setAll(true)}>{text.more}</Button>}
    </section>
  );
}
