import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LocalConnection } from "#client/net/local.ts";
import { Button } from "#client/ui/button.tsx";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import { Fight } from "./fight.tsx";
import { LeftTable } from "./left-table.tsx";
import { standingOf, titleOf } from "./raid-list.tsx";
import { isNoted, rereadRaids, type Shared } from "./raid-notes.ts";
import {
  connectTo,
  noteSeen,
  openSave,
  type SavedRaid,
  savedRaid,
  shareRaid,
  tableOf,
  takeBack,
} from "./saved-raids.ts";
import { words } from "./words.ts";
import "./helper.css";

export interface SavedFightProps {
  id: string;
  /** The back arrow, and the button under the result. The raid stays saved. */
  onLeave(): void;
  /** What those two say, if not "New raid". */
  leaveLabel?: string;
}

type Found = SavedFightProps & { raid: SavedRaid };

async function goOnHere(raid: SavedRaid): Promise<void> {
  const failure = await takeBack(savedRaid(raid.id) ?? raid);
  if (failure) toast(explain(failure.error));
}

function Missing({
  raid,
  onLeave,
  leaveLabel,
}: SavedFightProps & { raid: SavedRaid | null }): JSX.Element {
  const say = words.value;
  return (
    <div class="sheet">
      <h1>{say.missing}</h1>
      <p>{raid ? `${titleOf(raid)} · ${standingOf(raid)}` : say.elsewhere}</p>
      <div class="actions">
        {raid && !raid.outcome && (
          <Button kind="primary" onClick={() => goOnHere(raid)}>
            {say.recover}
          </Button>
        )}
        <Button onClick={onLeave}>{leaveLabel ?? say.newRaid}</Button>
      </div>
    </div>
  );
}

/** The raid's table in the page, opened again whenever another tab has overtaken this one. */
function useLocal({ save, seq }: SavedRaid): LocalConnection | null | "opening" {
  const [local, setLocal] = useState<LocalConnection | null | "opening">("opening");
  const current = local === "opening" ? null : local;
  const refused = current?.saving.value === "conflict";
  const behind = current !== null && current.snapshot.seq < seq ? seq : null;
  useEffect(() => {
    if (local !== "opening" && !refused && behind === null) return;
    if (refused) {
      toast(words.value.overtaken);
      rereadRaids();
    }
    let wanted = true;
    openSave(save).then((opened) => {
      // Rows that stop short of the note could not all be written, and the note is then the better save.
      if (wanted) setLocal(opened && opened.snapshot.seq >= seq ? opened : null);
    });
    return () => {
      wanted = false;
    };
  }, [refused, behind]);
  return local;
}

function Here(props: Found): JSX.Element | null {
  const { raid } = props;
  const local = useLocal(raid);
  if (local === "opening") return null;
  if (!local) return <Missing {...props} />;
  return (
    <Fight
      {...props}
      connection={local}
      unsaved={local.saving.value === "failed" || !isNoted(raid.id)}
      onSeen={(snapshot) =>
        local.saving.peek() !== "conflict" && noteSeen(raid.id, raid.save, snapshot)
      }
      onShared={(table) => shareRaid(raid.id, table)}
    />
  );
}

function Online({ shared, ...props }: Found & { shared: Shared }): JSX.Element {
  const { raid } = props;
  const connection = useMemo(() => connectTo(shared), []);
  return (
    <Fight
      {...props}
      connection={connection}
      unsaved={!isNoted(raid.id)}
      onSeen={(snapshot) => noteSeen(raid.id, shared.id, snapshot)}
      onShared={(table) => shareRaid(raid.id, table)}
      onTakeBack={() => goOnHere(raid)}
    />
  );
}

/** Plays one saved raid, wherever it now runs. Its document needs one `Toasts`. */
export function SavedFight(props: SavedFightProps): JSX.Element {
  const raid = savedRaid(props.id);
  const last = useRef(raid);
  if (raid || last.current?.id !== props.id) last.current = raid;
  return (
    <div class="raid-helper" data-screen="fight">
      {!raid && <Missing {...props} raid={last.current} />}
      {raid?.left && (
        <LeftTable key={`left ${raid.left.table.id}`} raid={raid} table={raid.left.table} />
      )}
      {raid?.shared && <Online key={tableOf(raid)} {...props} raid={raid} shared={raid.shared} />}
      {raid && !raid.shared && <Here key={tableOf(raid)} {...props} raid={raid} />}
    </div>
  );
}
