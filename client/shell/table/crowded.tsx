import type { JSX } from "preact";
import { joinTable } from "#client/net/join.ts";
import { api } from "#client/net/site.ts";
import { ownName } from "#client/tabletop/names.ts";
import { Button } from "#client/ui/button.tsx";
import { explain } from "#client/ui/errors.ts";
import { translated } from "#client/ui/language.ts";
import { Notice, ReloadButton } from "#client/ui/notices.tsx";
import { toast } from "#client/ui/toast.tsx";

const words = translated(
  {
    title: "This table is open in too many places",
    text: "Close another tab, or come back in a moment. There is always room for a player.",
    join: "Take a free seat",
  },
  {
    title: "Cette table est ouverte à trop d'endroits",
    text: "Fermez un autre onglet, ou revenez dans un instant. Il y a toujours de la place pour un joueur.",
    join: "Prendre une place libre",
  },
);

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
