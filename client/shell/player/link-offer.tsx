import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { noteWorthKeeping } from "#client/net/lasting.ts";
import { myRooms } from "#client/net/my-rooms.ts";
import { myTables } from "#client/net/my-tables.ts";
import { readStored, storedChanges, storedNames, writeStored } from "#client/net/storage.ts";
import { Button } from "#client/ui/button.tsx";
import { offerWords } from "../words/offer.ts";
import "./link-offer.css";

const ENOUGH_GAMES = 2;
const QUIET_MS = 30 * 24 * 3600 * 1000;

/** Whether a wiped browser would now be a loss: a seat, a room, a record, or something made by hand. */
function matters(): boolean {
  return (
    readStored("link.wanted") === true ||
    storedNames("result.").length >= ENOUGH_GAMES ||
    myRooms().length > 0 ||
    myTables().some(({ key, state }) => key !== null && state !== "finished" && state !== "waiting")
  );
}

export function LinkOffer(): JSX.Element | null {
  storedChanges.value;
  const isWorthKeeping = matters();
  useEffect(() => {
    if (isWorthKeeping) noteWorthKeeping();
  }, [isWorthKeeping]);
  const isPutOff = Date.now() - Number(readStored("link.putOff")) < QUIET_MS;
  if (!isWorthKeeping || isPutOff || readStored("link") || window.top !== window) return null;
  const text = offerWords.value;
  return (
    <aside class="link-offer" aria-label={text.title}>
      <p>{text.text}</p>
      <div class="actions">
        <a class="button" href="/me#devices">
          {text.link}
        </a>
        <Button kind="quiet" onClick={() => writeStored("link.putOff", Date.now())}>
          {text.later}
        </Button>
      </div>
    </aside>
  );
}
