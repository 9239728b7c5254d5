import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import book from "~icons/game-icons/open-book";
import type { GameClient } from "./game-client.ts";
import { kitWords } from "./words/kit.ts";

const rules = kitWords.of("rules");

interface RulesButtonProps {
  client: GameClient;
  view: object | null;
  /** Shows the word, and not only the icon. */
  worded?: boolean;
}

export function RulesButton({ client, view, worded }: RulesButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        kind={worded ? "plain" : "quiet"}
        icon={book}
        label={rules.value}
        onClick={() => setOpen(true)}
      >
        {worded && rules.value}
      </Button>
      {open && (
        <Dialog title={rules.value} size="side" onClose={() => setOpen(false)}>
          <client.Rules view={view} />
        </Dialog>
      )}
    </>
  );
}
