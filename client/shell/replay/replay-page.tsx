import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { myTable } from "#client/net/my-tables.ts";
import { api } from "#client/net/site.ts";
import { writeStored } from "#client/net/storage.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { explain } from "#client/ui/errors.ts";
import { FileButton } from "#client/ui/file-button.tsx";
import { Notice } from "#client/ui/notices.tsx";
import { checkInWords, readJsonInWords } from "#client/ui/problems.ts";
import { type Failure, NO_GAME, NO_TABLE } from "#shared/protocol/errors.ts";
import { type GameRecord, recordSchema } from "#shared/protocol/record.ts";
import { decodeText } from "#shared/text/decode.ts";
import { listingOf, loadGame } from "../catalogue.ts";
import { openLocal } from "../table/start-local.ts";
import { replayWords } from "../words/replay.ts";
import { Viewer } from "./viewer.tsx";

const words = replayWords.of("replay");

export function RecordViewer({
  record,
  shareable,
}: {
  record: GameRecord;
  shareable: boolean;
}): JSX.Element {
  // A file can hold anything in the place of a state, and the board may choke on it.
  const [error] = useErrorBoundary();
  useEffect(() => void writeStored("replayed", true), []);
  if (error) return <Notice title={words.value.unavailable} text={words.value.failed} />;
  return (
    <Deferred load={() => loadGame(record.game)}>
      {(client) => <Viewer client={client} record={record} shareable={shareable} />}
    </Deferred>
  );
}

async function readRecord(file: File): Promise<GameRecord | string> {
  const json = readJsonInWords(decodeText(new Uint8Array(await file.arrayBuffer())));
  if ("problem" in json) return json.problem;
  const checked = checkInWords(recordSchema, json.value);
  if ("problem" in checked) return checked.problem;
  return listingOf(checked.value.game) ? checked.value : words.value.unknownGame;
}

function FileReplay(): JSX.Element {
  const [opened, setOpened] = useState<GameRecord | string | null>(null);
  const text = words.value;
  if (opened !== null && typeof opened === "object")
    return <RecordViewer record={opened} shareable={false} />;
  return (
    <Notice title={text.title} text={opened === null ? text.openText : text.notRecord(opened)}>
      <FileButton
        label={text.file}
        accept=".json,application/json"
        onFile={(file) => readRecord(file).then(setOpened)}
      />
    </Notice>
  );
}

async function fetchRecord(id: string): Promise<GameRecord | Failure> {
  const table = myTable(id);
  if (table?.key !== null) return api.record(id, table?.key);
  if (!listingOf(table.game)) return NO_GAME;
  const connection = await openLocal((await loadGame(table.game)).game, id);
  return connection?.record() ?? NO_TABLE;
}

export function ReplayPage(): JSX.Element {
  const { id } = useRoute().params;
  if (!id) return <FileReplay />;
  return (
    <Deferred load={() => fetchRecord(id)}>
      {(record) => {
        if (!("error" in record))
          return <RecordViewer record={record} shareable={myTable(id)?.key !== null} />;
        const why =
          record.error.code === "wrong_status" ? words.value.unfinished : explain(record.error);
        return <Notice title={words.value.unavailable} text={why} />;
      }}
    </Deferred>
  );
}
