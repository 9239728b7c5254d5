import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { TextField } from "#client/ui/fields.tsx";
import {
  type Night,
  type NightRaid,
  type NoSpare,
  withLatecomer,
} from "#shared/games/raid/league/night.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { amendRaid } from "../helper/raid-notes.ts";
import { keepNight } from "./store.ts";
import { leagueWords } from "./words/league.ts";

const words = leagueWords.of("latecomer");

interface LatecomerProps {
  night: Night;
  raid: NightRaid;
}

function LatecomerDialog({
  night,
  raid,
  onClose,
}: LatecomerProps & { onClose(): void }): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<NoSpare | null>(null);
  const say = words.value;
  const give = (event: Event): void => {
    event.preventDefault();
    const after = withLatecomer(night, raid.id, name);
    if (typeof after === "string") {
      setProblem(after);
      return;
    }
    keepNight(after);
    amendRaid(raid.id, { headcount: raid.players.length + 1 });
    onClose();
  };
  return (
    <Dialog title={say.add} onClose={onClose}>
      <form onSubmit={give}>
        <p>{say.text}</p>
        <TextField label={say.name} value={name} maxLength={LIMITS.nameLength} onChange={setName} />
        <Button submit kind="primary">
          {say.give}
        </Button>
        <p class="hint raid-problem" role="alert">
          {problem && say[problem]}
        </p>
      </form>
    </Dialog>
  );
}

export function Latecomer(props: LatecomerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{words.value.add}</Button>
      {open && <LatecomerDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
