import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { TextField } from "#client/ui/fields.tsx";
import { tidy } from "#shared/games/raid/cards/folding.ts";
import { readQuery } from "#shared/games/raid/cards/mention.ts";
import { LONGEST_NAME } from "#shared/games/raid/effects/card.ts";
import type { Picking } from "./preview.tsx";
import { Results } from "./results.tsx";
import type { Query } from "./service.ts";
import { words } from "./words.ts";

export function CardSearch({ picking }: { picking: Picking }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState<Query | null>(null);
  const say = words.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    setQuery(readQuery(typed));
  };
  return (
    <>
      <form class="raid-picker-search" onSubmit={submit}>
        <TextField label={say.query} value={typed} maxLength={LONGEST_NAME} onChange={setTyped} />
        <Button submit kind="primary" whyNot={tidy(typed).length < 2 && say.tooShort}>
          {say.search}
        </Button>
      </form>
      <p class="hint">
        {say.queryHint} {say.credit}
      </p>
      {query && <Results query={query} picking={picking} />}
    </>
  );
}
