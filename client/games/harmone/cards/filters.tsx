import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, TextField } from "#client/ui/fields.tsx";
import type { Card, CardId } from "#shared/games/harmone/cards.ts";
import type { Catalogue } from "#shared/games/harmone/catalogue.ts";
import { isMonocolour } from "#shared/games/harmone/decks.ts";
import { plain } from "../decks/deck-list.ts";
import { rulesOf } from "../narration/cards.ts";
import { said } from "../narration/names.ts";
import { decksWords } from "../words/decks.ts";
import { Emblem } from "./picture.tsx";
import "./filters.css";

const words = decksWords.of("filters");

const KINDS = ["all", "fighter", "multicolour", "strategy", "reaction"] as const;

export interface Filter {
  clan: string | null;
  kind: (typeof KINDS)[number];
  cost: number | null;
  search: string;
}

export const NO_FILTER: Filter = { clan: null, kind: "all", cost: null, search: "" };

function isOfKind(card: Card, kind: Filter["kind"]): boolean {
  if (kind === "multicolour") return card.type === "fighter" && !isMonocolour(card);
  if (kind === "reaction") return card.type === "strategy" && card.timing !== "turn";
  return kind === "all" || kind === card.type;
}

export function filtered({ cards }: Catalogue, { clan, kind, cost, search }: Filter): CardId[] {
  const sought = plain(search);
  const matches = (card: Card): boolean =>
    (clan ?? card.clan) === card.clan &&
    (cost ?? card.cost) === card.cost &&
    isOfKind(card, kind) &&
    (sought === "" || plain(said(card.name) + rulesOf(card)).includes(sought));
  return [...cards].filter(([, card]) => matches(card)).map(([id]) => id);
}

interface FiltersProps {
  catalogue: Catalogue;
  filter: Filter;
  matches: number;
  onChange(filter: Filter): void;
}

export function Filters({
  catalogue: { set },
  filter,
  matches,
  onChange,
}: FiltersProps): JSX.Element {
  // On a phone, the other filters would push every card out of sight.
  const [open, setOpen] = useState(false);
  const all = { value: null, label: words.value.all };
  const clans = Object.entries(set.clans).map(([value, { name }]) => ({
    value,
    label: (
      <>
        <Emblem set={set} clan={value} />
        {said(name)}
      </>
    ),
  }));
  return (
    <div class="harmone-filters">
      <Choice<string | null>
        label={words.value.clan}
        value={filter.clan}
        choices={[all, ...clans]}
        onChange={(clan) => onChange({ ...filter, clan })}
      />
      <button
        type="button"
        class="harmone-unfold"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {words.value.more}
      </button>
      <div class="harmone-filters">
        <Choice
          label={words.value.kind}
          value={filter.kind}
          choices={KINDS.map((value) => ({ value, label: words.value.kinds[value] }))}
          onChange={(kind) => onChange({ ...filter, kind })}
        />
        <Choice<number | null>
          label={words.value.cost}
          value={filter.cost}
          choices={[all, ...[0, 1, 2, 3].map((value) => ({ value, label: String(value) }))]}
          onChange={(cost) => onChange({ ...filter, cost })}
        />
        <TextField
          label={words.value.search}
          value={filter.search}
          maxLength={40}
          onChange={(search) => onChange({ ...filter, search })}
        />
      </div>
      <p role="status">{matches === 0 && words.value.none}</p>
    </div>
  );
}
