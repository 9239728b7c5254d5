import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { derivedKey } from "#client/net/join.ts";
import { myRoom, rememberRoom } from "#client/net/my-rooms.ts";
import { ownPicture } from "#client/net/sit.ts";
import { api } from "#client/net/site.ts";
import { ownName } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { explain } from "#client/ui/errors.ts";
import { Page } from "#client/ui/page.tsx";
import { readCode } from "#shared/protocol/links.ts";
import { NameField } from "../table/name-field.tsx";
import { ownRoom } from "../television/own-room.ts";
import { roomWords } from "../words/room.ts";
import "./room.css";

const words = roomWords.of("join");

/** Whether this browser is in the room already, under another key than the code's. */
async function isMember(id: string): Promise<boolean> {
  const own = myRoom(id);
  const seen = own && (await api.room(id, own.key));
  return seen !== null && "standing" in seen && seen.standing === "member";
}

/** Takes a code: for a person at `/join`, and for a television at `/tv/join`. */
export function JoinPage(): JSX.Element {
  const { route, path } = useLocation();
  const screen = path.startsWith("/tv");
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const text = words.value;
  const knock = async (event: Event): Promise<void> => {
    event.preventDefault();
    const code = readCode(typed);
    if (!code) return setProblem(text.malformed);
    setBusy(true);
    const key = derivedKey(`${screen ? "screen" : "code"} ${code}`);
    const answer = await api.knock(key, { code, name: ownName(), picture: ownPicture(), screen });
    if ("id" in answer && screen) ownRoom.value = { id: answer.id, key };
    else if ("id" in answer && !(await isMember(answer.id))) rememberRoom(answer.id, key);
    setBusy(false);
    if ("error" in answer) setProblem(explain(answer.error));
    else route(`/r/${answer.id}${screen ? "/screen" : ""}`, true);
  };
  return (
    <Page title={text.title}>
      <form class="sheet room-form" onSubmit={knock}>
        <h1>{text.title}</h1>
        <label class="field">
          <span class="field-label">{text.code}</span>
          <input
            type="text"
            class="input room-code"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            maxLength={24}
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setProblem("");
            }}
          />
        </label>
        <p class="room-problem" role="alert">
          {problem}
        </p>
        {!screen && <NameField />}
        <Button submit kind="primary" whyNot={busy && text.busy}>
          {text.knock}
        </Button>
      </form>
    </Page>
  );
}
