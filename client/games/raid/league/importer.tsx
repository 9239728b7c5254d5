import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { FileButton } from "#client/ui/file-button.tsx";
import { listOf, when } from "#client/ui/phrasing.ts";
import { childCalled, merged } from "#shared/games/raid/league/roster.ts";
import { readRows } from "#shared/games/raid/league/rows.ts";
import { openLeague } from "./league-file.ts";
import { LARGEST_SHEET_BYTES, rowsOfText, textOfFile, textOfRows } from "./spreadsheet.ts";
import { roster } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("importer");

/** Some years of nights. A browser would not store more. */
const LARGEST_FILE_BYTES = 5_000_000;
const FAULTS_SHOWN = 20;

interface Report {
  notes: string[];
  faults: string[];
}

/** Puts the children of a text in the roster. `left` holds the lines to mend, under their headings. */
function take(text: string): Report & { left: string } {
  const say = words.value;
  if (text.length > LARGEST_SHEET_BYTES) return { notes: [], faults: [say.tooLarge], left: text };
  const before = roster.value;
  const { children, bad, headings, unused, renamed } = readRows(rowsOfText(text), before);
  if (children.length + bad.length === 0) return { notes: [], faults: [say.nobody], left: text };
  roster.change((now) => merged(now, children));
  const known = children.filter(({ name }) => childCalled(before, name)).length;
  const rows = bad.map(({ cells, fault }) => ({ cells, broken: fault === "quote" }));
  const faults = bad.map(({ line, cells, fault, cell }) =>
    say.line(line, cells.find(Boolean)?.slice(0, 24) ?? "", say.faults[fault](cell.slice(0, 60))),
  );
  return {
    notes: [
      say.added(children.length - known, known),
      ...when(renamed.length > 0, say.renamed(listOf(renamed))),
      ...when(unused.length > 0, say.unused(listOf(unused))),
    ],
    faults: bad.length > 0 ? [say.toMend(bad.length), ...faults.slice(0, FAULTS_SHOWN)] : [],
    left: bad.length > 0 ? textOfRows(headings ? [{ cells: headings }, ...rows] : rows) : "",
  };
}

interface ImporterProps {
  /** Without it only the last report shows, unless there are lines to mend. */
  open: boolean;
  onDone(): void;
}

export function Importer({ open, onDone }: ImporterProps): JSX.Element {
  const [text, setText] = useState("");
  const [{ notes, faults }, setReport] = useState<Report>({ notes: [], faults: [] });
  const say = words.value;
  const report = (made: Report): void => {
    setReport(made);
    if (made.faults.length === 0) onDone();
  };
  const refuse = (fault: string): void => report({ notes: [], faults: [fault] });
  const add = (given: string, typed = ""): void => {
    const { left, ...made } = take(given);
    setText([typed, left].filter(Boolean).join("\n"));
    report(made);
  };
  const openFile = async (file: File): Promise<void> => {
    if (file.size > LARGEST_FILE_BYTES) return refuse(say.tooLarge);
    const read = await textOfFile(new Uint8Array(await file.arrayBuffer()));
    if (read === null) return refuse(say.unreadable(file.name));
    if (!/^\s*[{[]/.test(read)) return add(read, text);
    const opened = openLeague(read);
    if ("problem" in opened) return refuse(opened.problem);
    const { children, nights } = opened.value;
    report({ notes: [say.opened(children.length, nights.length)], faults: [] });
  };
  return (
    <div class="league-importer">
      <p role="status">{notes.join(" ")}</p>
      <div role="alert">
        {faults.map((fault) => (
          <p key={fault} class="league-problem">
            {fault}
          </p>
        ))}
      </div>
      {(open || text !== "") && (
        <>
          <label class="field">
            <span class="field-label">{say.paste}</span>
            <textarea
              class="input"
              rows={6}
              wrap="off"
              spellcheck={false}
              placeholder={say.example}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <p class="hint">{say.how}</p>
          <div class="actions">
            <Button
              kind="primary"
              whyNot={text.trim() === "" && say.empty}
              onClick={() => add(text)}
            >
              {say.add}
            </Button>
            <FileButton label={say.open} onFile={openFile} />
          </div>
        </>
      )}
    </div>
  );
}
