import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { remembered } from "#client/net/storage.ts";
import { Button } from "#client/ui/button.tsx";
import { FileButton } from "#client/ui/file-button.tsx";
import {
  type DeckEntry,
  type DeckList,
  LARGEST_LIST_BYTES,
  readDeckList,
} from "#shared/games/raid/cards/deck-list.ts";
import { printedNumber, queryOf } from "#shared/games/raid/cards/mention.ts";
import { decodeText } from "#shared/text/decode.ts";
import { type Picking, Step } from "./preview.tsx";
import { Results, Tile } from "./results.tsx";
import type { Query } from "./service.ts";
import { words } from "./words.ts";

/** It outlasts the picker and the page, so that one list serves for every pair. */
const pasted = remembered("raid.deck-list", (stored) => (typeof stored === "string" ? stored : ""));

function codeOf(entry: DeckEntry): string {
  return `${entry.set} ${printedNumber(entry)}`.trim();
}

/** A list without headings does not say which lines are Pokémon, save by naming an Energy. */
function pokemonOf({ entries }: DeckList): DeckEntry[] {
  const mayBe = ({ section, name }: DeckEntry): boolean =>
    section === "pokemon" ||
    (section === null && !/(?:^|\s)(?:energy|[eé]nergie)(?:\s|$)/i.test(name));
  const byLine = entries
    .filter(mayBe)
    .map((entry): [string, DeckEntry] => [`${entry.name} ${codeOf(entry)}`, entry]);
  return [...new Map(byLine).values()];
}

function Lines({ list, onOpen }: { list: DeckList; onOpen(query: Query): void }): JSX.Element {
  const say = words.value;
  const pokemon = pokemonOf(list);
  return (
    <>
      {pokemon.length === 0 && <p role="status">{say.noPokemon}</p>}
      <ul class="raid-picker-tiles" aria-label={say.pokemon}>
        {pokemon.map((entry, index) => (
          <Tile
            key={index}
            name={entry.name}
            code={codeOf(entry)}
            onClick={() => onOpen(queryOf(entry))}
          />
        ))}
      </ul>
      {list.skipped.length > 0 && (
        <div class="raid-picker-skipped">
          <b role="status">{say.skipped(list.skipped.length)}</b>
          <ul>
            {list.skipped.map(({ line, text }) => (
              <li key={line}>
                {say.line(line)} <samp>{text}</samp>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

export function DeckPicker({ picking }: { picking: Picking }): JSX.Element {
  const [refusal, setRefusal] = useState<"too_large" | "unopened" | null>(null);
  const [query, setQuery] = useState<Query | null>(null);
  const say = words.value;
  const text = pasted.value;
  const reading = useMemo(() => (text.trim() === "" ? null : readDeckList(text)), [text]);
  const problem = refusal ?? (reading && "problem" in reading ? reading.problem : null);
  // What is refused leaves the list that was there.
  const paste = (list: string): void => {
    const fits = list.length <= LARGEST_LIST_BYTES;
    setRefusal(fits ? null : "too_large");
    if (fits) pasted.value = list;
  };
  const open = async (file: File): Promise<void> => {
    if (file.size > LARGEST_LIST_BYTES) return setRefusal("too_large");
    const buffer = await file.arrayBuffer().catch(() => null);
    if (buffer) paste(decodeText(new Uint8Array(buffer)));
    else setRefusal("unopened");
  };
  return (
    <>
      {query && (
        <Step>
          <Results query={query} picking={picking} onBack={() => setQuery(null)} />
        </Step>
      )}
      <div hidden={query !== null}>
        <label class="field">
          <span class="field-label">{say.paste}</span>
          <textarea
            class="input"
            rows={4}
            spellcheck={false}
            value={text}
            onInput={(event) => paste(event.currentTarget.value)}
          />
        </label>
        <div class="actions raid-picker-file">
          <FileButton label={say.open} onFile={open} />
          {text === "" ? (
            <span class="hint">{say.pasteHint}</span>
          ) : (
            <Button onClick={() => paste("")}>{say.clear}</Button>
          )}
        </div>
        {problem && (
          <p role="alert" class="raid-picker-trouble">
            {say.deckProblems[problem]}
          </p>
        )}
        {reading && "entries" in reading && <Lines list={reading} onOpen={setQuery} />}
      </div>
    </>
  );
}
