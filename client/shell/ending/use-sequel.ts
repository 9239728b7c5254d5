import { useEffect, useState } from "preact/hooks";
import type { GameClient, Scene } from "#client/tabletop/game-client.ts";
import type { Sequel } from "#client/tabletop/series.ts";

/** Tells the game of its result. Undefined until it has answered, so that no button changes under a finger. */
export function useSequel(client: GameClient, scene: Scene | null): Sequel | null | undefined {
  const [sequel, setSequel] = useState<Sequel | null>();
  const outcome = scene?.outcome;
  const leadsOn = scene && outcome ? client.sequel?.(scene, outcome) : null;
  useEffect(() => {
    setSequel(undefined);
    leadsOn?.().then(setSequel, () => setSequel(null));
  }, [client, Boolean(leadsOn)]);
  return leadsOn ? sequel : null;
}
