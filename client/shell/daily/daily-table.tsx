import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { ownName } from "#client/tabletop/names.ts";
import { useTable } from "#client/tabletop/use-table.ts";
import { Deferred } from "#client/ui/deferred.tsx";
import { Loading, Notice, ReloadButton } from "#client/ui/notices.tsx";
import { useTitle } from "#client/ui/page.tsx";
import { type Challenge, makeChallenge } from "#shared/engine/challenge.ts";
import { tableWords } from "../words/table.ts";
import { type Attempt, inSlices, resumeAttempt, startAttempt } from "./attempt.ts";
import { challengeClient } from "./challenge-client.ts";
import { DailyFrame } from "./daily-frame.tsx";
import type { DailyProps } from "./with-daily.tsx";

const words = tableWords.of("localTable");

interface Opened {
  challenge: Challenge;
  first: Attempt;
}

async function open({ day, daily }: DailyProps): Promise<Opened> {
  const challenge = await inSlices(makeChallenge(daily.setter, day));
  const resumed = await resumeAttempt(day, challenge);
  return { challenge, first: resumed ?? (await startAttempt(day, challenge, ownName())) };
}

function Attempts({ day, client, daily, challenge, first }: DailyProps & Opened): JSX.Element {
  const [attempt, setAttempt] = useState(first);
  const replaced = useRef<Attempt | null>(null);
  const own = useMemo(() => challengeClient(client, challenge, daily.words), [challenge]);
  const model = useTable(attempt.connection, () => own).model.value;
  useTitle(daily.words.value.name);
  const again = async (): Promise<void> => {
    if (replaced.current === attempt) return;
    replaced.current = attempt;
    setAttempt(await startAttempt(day, challenge, ownName()));
  };
  const text = words.value;
  const saving = attempt.connection.saving.value;
  if (saving === "conflict") {
    return (
      <Notice title={text.moved} text={text.movedText}>
        <ReloadButton />
      </Notice>
    );
  }
  if (!model) return <Loading />;
  return (
    <DailyFrame
      day={day}
      words={daily.words.value}
      attempt={attempt}
      model={model}
      warning={saving === "failed" ? text.unsaved : undefined}
      onAgain={again}
    />
  );
}

/** Makes the day's challenge, and opens the try that was left, or else a new one. */
export function DailyTable(props: DailyProps): JSX.Element {
  return (
    <Deferred load={() => open(props)}>{(opened) => <Attempts {...props} {...opened} />}</Deferred>
  );
}
