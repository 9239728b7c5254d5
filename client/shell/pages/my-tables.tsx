import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  forgetTable,
  type MyTable,
  myTables,
  pathOf,
  rememberTable,
  stateOf,
} from "#client/net/my-tables.ts";
import { api } from "#client/net/site.ts";
import { Button } from "#client/ui/button.tsx";
import { language } from "#client/ui/language.ts";
import trash from "~icons/game-icons/trash-can";
import { listingOf, titleOf } from "../catalogue.ts";
import { placesWords } from "../words/places.ts";

const SHOWN = 6;

const words = placesWords.of("myTables");

const URGENCY: MyTable["state"][] = ["yourTurn", "waiting", "playing", "finished"];

function byUrgency(): MyTable[] {
  return myTables().sort((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state));
}

async function catchUp(table: MyTable): Promise<void> {
  if (table.key === null || table.state === "finished") return;
  const reply = await api.snapshot(table.id, table.key);
  if (!("error" in reply)) rememberTable({ ...table, state: stateOf(reply) }, table.seen);
  else if (reply.error.code === "no_table") forgetTable(table.id);
}

export function MyTables(): JSX.Element | null {
  const [tables, setTables] = useState(byUrgency);
  const [all, setAll] = useState(false);
  useEffect(() => {
    for (const table of tables) catchUp(table).then(() => setTables(byUrgency()));
  }, []);
  if (tables.length === 0) return null;

  const text = words.value;
  const forget = async ({ id, key, state }: MyTable): Promise<void> => {
    if (state !== "finished" && !confirm(text.sure)) return;
    forgetTable(id);
    setTables(byUrgency());
    if (key === null) await (await import("#client/net/saves.ts")).deleteSave(id);
    else if (state !== "finished") await api.command(id, key, { type: "leave" });
  };
  const day = new Intl.DateTimeFormat(language.value, { day: "numeric", month: "short" });
  return (
    <section aria-labelledby="my-tables">
      <h2 id="my-tables">{text.title}</h2>
      <ul class="table-list">
        {tables.slice(0, all ? undefined : SHOWN).map((table) => {
          const Cover = listingOf(table.game)?.Cover;
          return (
            <li key={table.id} class={table.state}>
              <a href={pathOf(table)}>
                <span class="cover" aria-hidden="true">
                  {Cover && <Cover />}
                </span>
                <span>
                  <strong>{titleOf(table.game)}</strong>
                  <span class="hint">
                    <b>{text.states[table.state]}</b> ·{" "}
                    <span>{table.key === null ? text.local : day.format(table.seen)}</span>
                  </span>
                </span>
              </a>
              <Button
                kind="quiet"
                icon={trash}
                label={text.forget(titleOf(table.game))}
                onClick={() => forget(table)}
              />
            </li>
          );
        })}
      </ul>
      {!all && tables.length > SHOWN && <Button onClick={() => setAll(true)}>{text.more}</Button>}
    </section>
  );
}
