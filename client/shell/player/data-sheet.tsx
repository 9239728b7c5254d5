import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askToPersist } from "#client/net/lasting.ts";
import { Button } from "#client/ui/button.tsx";
import { download } from "#client/ui/download.ts";
import { Toggle } from "#client/ui/fields.tsx";
import { FileButton } from "#client/ui/file-button.tsx";
import { checkInWords, readJsonInWords } from "#client/ui/problems.ts";
import { isRecord } from "#shared/engine/json.ts";
import { decodeText } from "#shared/text/decode.ts";
import trash from "~icons/game-icons/trash-can";
import { playerWords } from "../words/player.ts";
import { followingLanguage, inTurn } from "./in-step.ts";
import { eraseCopy, linkUrl, sync, type Trouble } from "./link.ts";
import { eraseDevice, FILE_FORMAT, fileSchema, fileText, takeFile } from "./player-file.ts";
import { Sure } from "./sure.tsx";

const words = playerWords.of("data");

/** Gives what is wrong with the file, or null once it has been taken in. */
async function open(file: File): Promise<string | null> {
  const text = words.value;
  const json = readJsonInWords(decodeText(new Uint8Array(await file.arrayBuffer())));
  if ("problem" in json) return text.unread(json.problem);
  if (!isRecord(json.value) || json.value.format !== FILE_FORMAT) return text.notOurs;
  if (Number(json.value.version) > 1) return text.newer;
  const read = checkInWords(fileSchema, json.value);
  if ("problem" in read) return text.unread(read.problem);
  return (await followingLanguage(() => takeFile(read.value)))
    ? null
    : playerWords.value.trouble.noRoom;
}

function EraseDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [copyToo, setCopyToo] = useState(true);
  const erase = async (): Promise<Trouble | null> => {
    const trouble = await inTurn(copyToo ? eraseCopy : sync);
    if (trouble && copyToo) return trouble;
    await eraseDevice();
    location.replace("/");
    return null;
  };
  const text = words.value;
  return (
    <Sure title={text.erase} accept={text.erase} act={erase} onClose={onClose}>
      <p>{text.sure}</p>
      {linkUrl() && (
        <Toggle
          label={text.copyToo}
          hint={text.copyTooHint}
          value={copyToo}
          onChange={setCopyToo}
        />
      )}
    </Sure>
  );
}

export function DataSheet(): JSX.Element {
  const [isLasting, setLasting] = useState(false);
  const [erasing, setErasing] = useState(false);
  const [opened, setOpened] = useState<{ problem: string | null } | null>(null);
  useEffect(() => {
    askToPersist().then(setLasting);
  }, []);
  const save = async (): Promise<void> =>
    download(`tablee-${new Date().toISOString().slice(0, 10)}.json`, await fileText());
  const text = words.value;
  return (
    <section class="sheet" aria-labelledby="my-data">
      <h2 id="my-data">{text.title}</h2>
      <p>{isLasting ? text.lasting : text.fragile}</p>
      <div class="actions">
        <Button onClick={save}>{text.save}</Button>
        <FileButton
          label={text.open}
          accept=".json,application/json"
          onFile={async (file) => setOpened({ problem: await open(file) })}
        />
        <Button icon={trash} onClick={() => setErasing(true)}>
          {text.erase}
        </Button>
      </div>
      <div role="status">
        {opened && (
          <p class={opened.problem ? "player-trouble" : "player-standing"}>
            {opened.problem ?? text.opened}
          </p>
        )}
      </div>
      <p class="hint">{text.fileHint}</p>
      {erasing && <EraseDialog onClose={() => setErasing(false)} />}
    </section>
  );
}
