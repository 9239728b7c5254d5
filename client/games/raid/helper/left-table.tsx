import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { standingOf } from "./raid-list.tsx";
import type { SavedRaid, Shared } from "./raid-notes.ts";
import { closeLeft, connectTo, hasPlayedOn, rejoinLeft, sightOf } from "./saved-raids.ts";
import { helperWords } from "./words/helper.ts";

const words = helperWords.of("phones");

/**
 * Closes the table that a raid was taken back from, as soon as it is in reach. If the phones have
 * played on there, the host chooses which of the two fights goes on.
 */
export function LeftTable({ raid, table }: { raid: SavedRaid; table: Shared }): JSX.Element | null {
  const [there, setThere] = useState<Snapshot | null>(null);
  useEffect(() => {
    const connection = connectTo(table);
    const hear = (snapshot: Snapshot): void => {
      if (hasPlayedOn(raid, snapshot)) setThere(snapshot);
      else closeLeft(raid);
    };
    connection.open({
      snapshot: hear,
      update: hear,
      link: (link) => link === "gone" && closeLeft(raid),
    });
    return () => connection.close();
  }, []);
  if (!there) return null;
  const say = words.value;
  const close = async (): Promise<void> => {
    const failure = await closeLeft(raid);
    if (failure) toast(explain(failure.error));
  };
  return (
    <div class="actions raid-notice" role="alert">
      {say.playedOn(standingOf({ ...raid, ...sightOf(there) }))}
      <Button onClick={close}>{say.keepOurs}</Button>
      {!raid.shared && <Button onClick={() => rejoinLeft(raid, there)}>{say.keepTheirs}</Button>}
    </div>
  );
}
