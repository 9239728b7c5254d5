import type { JSX } from "preact";
import { joinTable } from "#client/net/join.ts";
import { api } from "#client/net/site.ts";
import { ownName } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { explain } from "#client/ui/errors.ts";
import { Notice, ReloadButton } from "#client/ui/notices.tsx";
import { toast } from "#client/ui/toast.tsx";
import { tableWords } from "../words/table.ts";

const words = tableWords.of("crowded");

/** With no room for another spectator, a seat can still be taken without a socket. */
export function Crowded({ id }: { id: string }): JSX.Element {
  const join = async (): Promise<void> => {
    const table = await api.snapshot(id);
    const joined = "error" in table ? table : await joinTable({ id, game: table.game }, ownName());
    if ("error" in joined) toast(explain(joined.error));
    else location.reload();
  };
  return (
    <Notice title={words.value.title} text={words.value.text}>
      <ReloadButton />
      <Button onClick={join}>{words.value.join}</Button>
    </Notice>
  );
}
