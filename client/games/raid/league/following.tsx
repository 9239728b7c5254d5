// Keeps a night's record up to date with its raids, wherever they are played.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { RemoteConnection } from "#client/net/remote.ts";
import { api } from "#client/net/site.ts";
import { useNudging } from "#client/tabletop/nudging.ts";
import { isOver, type Night } from "#shared/games/raid/league/night.ts";
import type { View } from "#shared/games/raid/shapes.ts";
import { standingOf } from "#shared/games/raid/standing.ts";
import type { Snapshot } from "#shared/protocol/snapshot.ts";
import { amendRaid } from "../helper/raid-notes.ts";
import { savedRaid, useSavedRaid } from "../helper/saved-raids.ts";
import { noteStanding } from "./store.ts";

interface FollowerProps {
  night: Night;
  id: string;
}

function SaveFollower({ night, id }: FollowerProps): null {
  const raid = useSavedRaid(id);
  const standing = raid && standingOf(raid.view, raid.outcome);
  useLayoutEffect(() => {
    if (standing) noteStanding(night.id, id, standing);
  }, [JSON.stringify(standing)]);
  // The night now holds the result, so the save may be cleared away like any other that is over.
  const isWanted = !isOver(night);
  useEffect(() => {
    if (savedRaid(id)?.keep === !isWanted) amendRaid(id, { keep: isWanted });
  }, [isWanted]);
  return null;
}

function TableFollower({ night, id }: FollowerProps): null {
  const connection = useMemo(() => new RemoteConnection({ origin: api.origin, table: id }), []);
  useNudging(connection);
  useEffect(() => {
    const hear = ({ view, outcome }: Snapshot): void => {
      if (view) noteStanding(night.id, id, standingOf(view as View, outcome));
    };
    connection.open({ snapshot: hear, update: hear });
    return () => connection.close();
  }, []);
  return null;
}

export function Following({ night }: { night: Night }): JSX.Element {
  const Follower = night.room ? TableFollower : SaveFollower;
  return (
    <>
      {night.raids.map(({ id }) => (
        <Follower key={id} night={night} id={id} />
      ))}
    </>
  );
}
