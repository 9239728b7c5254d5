import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Name } from "#client/ui/name.tsx";
import { strongestOf } from "#shared/games/raid/league/line-up.ts";
import { type Child, newChild } from "#shared/games/raid/league/roster.ts";
import pencil from "~icons/game-icons/pencil";
import { words as cardWords } from "../cards/words.ts";
import { cardName } from "../narration/names.ts";
import { ChildEditor } from "./child-editor.tsx";
import { Importer } from "./importer.tsx";
import { saveLeague } from "./league-file.ts";
import { lookUpAll, unknownCards } from "./look-up.ts";
import { roster } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("roster");

function markHere(here: boolean, name?: string): void {
  roster.change((all) =>
    all.map((child) => (!name || child.name === name ? { ...child, here } : child)),
  );
}

function Row({ child, onEdit }: { child: Child; onEdit(): void }): JSX.Element {
  const { name, slots, here } = child;
  const cards = slots.map(({ text, card }) => (card ? cardName(card) : text)).filter(Boolean);
  return (
    <li>
      <label class="toggle">
        <input
          type="checkbox"
          checked={here}
          onChange={({ currentTarget }) => markHere(currentTarget.checked, name)}
        />
        <span>
          <Name>{name}</Name>{" "}
          <span class="hint" translate={false}>
            {cards.join(" · ")}
          </span>
        </span>
        <b class="league-power">{strongestOf(child) ?? "?"}</b>
      </label>
      <Button kind="quiet" icon={pencil} label={words.value.edit(name)} onClick={onEdit} />
    </li>
  );
}

function LookUp({ texts }: { texts: string[] }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [report, setReport] = useState("");
  const say = words.value;
  const lookUp = async (): Promise<void> => {
    setBusy(true);
    setReport(say.looking);
    const { found, trouble } = await lookUpAll(texts);
    setReport(trouble ? cardWords.value.troubles[trouble] : say.found(found, texts.length - found));
    setBusy(false);
  };
  return (
    <>
      {texts.length > 0 && (
        <Button whyNot={busy && say.looking} onClick={lookUp}>
          {say.lookUp(texts.length)}
        </Button>
      )}
      <p class="hint" role="status">
        {report}
      </p>
    </>
  );
}

/** The children, and who of them is here tonight. */
export function RosterSheet(): JSX.Element {
  const children = roster.value;
  const [importing, setImporting] = useState(false);
  const [edited, setEdited] = useState<Child | null>(null);
  const here = children.filter((child) => child.here).length;
  const isEmpty = children.length === 0;
  const say = words.value;
  return (
    <section class="sheet league-roster" aria-labelledby="league-roster">
      <header>
        <h2 id="league-roster">{isEmpty ? say.title : say.here(here, children.length)}</h2>
        {!isEmpty && (
          <Button onClick={() => markHere(here < children.length)}>
            {here < children.length ? say.all : say.none}
          </Button>
        )}
      </header>
      {!isEmpty && (
        <ul>
          {children.map((child) => (
            <Row key={child.name} child={child} onEdit={() => setEdited(child)} />
          ))}
        </ul>
      )}
      <Importer open={importing || isEmpty} onDone={() => setImporting(false)} />
      <div class="actions">
        <Button onClick={() => setEdited(newChild(""))}>{say.add}</Button>
        {!isEmpty && (
          <>
            <Button pressed={importing} onClick={() => setImporting(!importing)}>
              {say.import}
            </Button>
            <Button onClick={saveLeague}>{say.save}</Button>
          </>
        )}
        <LookUp texts={unknownCards(children)} />
      </div>
      <p class="hint">{say.kept}</p>
      {edited && <ChildEditor child={edited} onClose={() => setEdited(null)} />}
    </section>
  );
}
