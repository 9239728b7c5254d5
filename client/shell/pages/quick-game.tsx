import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Player } from "#client/net/local.ts";
import { ownName } from "#client/tabletop/names.ts";
import { takeProposal } from "#client/tabletop/series.ts";
import { explain } from "#client/ui/errors.ts";
import { Loading, Notice } from "#client/ui/notices.tsx";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import type { ProtocolError } from "#shared/protocol/errors.ts";
import { startLocal } from "../table/start-local.ts";
import { type GameProps, WithGame } from "./with-game.tsx";

function QuickGame({ listing, client }: GameProps): JSX.Element {
  const { route } = useLocation();
  const [error, setError] = useState<ProtocolError | null>(null);
  useEffect(() => {
    const proposed = takeProposal(listing.id, "alone");
    const options = proposed?.options ?? optionsOf(client.game);
    const players = range(proposed ? 1 : listing.seats).map(
      (seat): Player => (seat === 0 ? { name: ownName() } : { level: "normal" }),
    );
    startLocal(client.game, { options, players }).then((started) =>
      "error" in started ? setError(started.error) : route(started.path, true),
    );
  }, []);
  return error ? <Notice title={listing.title.value} text={explain(error)} /> : <Loading />;
}

/** Starts a game against bots on this device, or the one proposed for it, with no question asked. */
export function QuickGamePage(): JSX.Element {
  return <WithGame>{(game) => <QuickGame {...game} />}</WithGame>;
}
