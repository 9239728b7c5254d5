import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OptionsProps } from "#client/tabletop/game-client.ts";
import { Button } from "#client/ui/button.tsx";
import { download } from "#client/ui/download.ts";
import { Choice, Toggle } from "#client/ui/fields.tsx";
import { FileButton } from "#client/ui/file-button.tsx";
import { translated } from "#client/ui/language.ts";
import { count } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import { at } from "#shared/engine/list.ts";
import { catalogueOf } from "#shared/games/harmone/catalogue.ts";
import { HOUSE_SET } from "#shared/games/harmone/content/house-set.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { said } from "./narration/names.ts";
import { readSet } from "./sets/file.ts";
import "./options.css";

const words = translated(
  {
    fixed: "Set both decks now",
    fixedHint: "Otherwise each player picks or builds a deck at the table, in secret.",
    deckOf: (seat: number) => `Deck of player ${seat}`,
    own: "Play with your own cards",
    ownHint:
      "For a private table. A card set is a JSON file: download ours to see how one is written.",
    file: "Card set file",
    example: "Download our set",
    back: "Back to the four clans",
    loaded: (name: string, cards: number) => `Playing with “${name}”, ${count(cards, "card")}.`,
    refused: (problem: string) => `This set was not loaded. ${problem}`,
  },
  {
    fixed: "Fixer les deux decks",
    fixedHint: "Sinon, chacun choisit ou construit son deck à la table, en secret.",
    deckOf: (seat) => fr`Deck du joueur ${seat}`,
    own: "Jouer avec vos propres cartes",
    ownHint:
      "Pour une table privée. Un jeu de cartes est un fichier JSON : téléchargez le nôtre pour voir comment l'écrire.",
    file: "Fichier du jeu de cartes",
    example: "Télécharger notre jeu",
    back: "Revenir aux quatre clans",
    loaded: (name, cards) => fr`Vous jouez avec « ${name} », ${count(cards, "carte")}.`,
    refused: (problem) => fr`Ce jeu n'a pas été chargé. ${problem}`,
  },
);

function OwnCards({ options, onChange }: OptionsProps<Harmone>): JSX.Element {
  const { set } = options;
  const [problem, setProblem] = useState<string | null>(null);
  const load = async (file: File): Promise<void> => {
    const read = await readSet(file);
    setProblem("problem" in read ? read.problem : null);
    if ("value" in read) onChange({ starters: null, set: read.value });
  };
  return (
    <details class="field harmone-own-cards" open={set ? true : undefined}>
      <summary>{words.value.own}</summary>
      <p class="hint">{words.value.ownHint}</p>
      <div class="actions">
        <FileButton label={words.value.file} accept=".json,application/json" onFile={load} />
        <Button onClick={() => download("harmone-cards.json", JSON.stringify(HOUSE_SET, null, 2))}>
          {words.value.example}
        </Button>
        {set && (
          <Button onClick={() => onChange({ starters: null, set: null })}>
            {words.value.back}
          </Button>
        )}
      </div>
      <p role="status">
        {set && words.value.loaded(said(set.name), Object.keys(set.cards).length)}
      </p>
      <p role="alert">{problem && words.value.refused(problem)}</p>
    </details>
  );
}

export function Options({ options, onChange }: OptionsProps<Harmone>): JSX.Element {
  const { starters } = options;
  const choices = Object.entries(catalogueOf(options).set.starters).map(([value, { name }]) => ({
    value,
    label: said(name),
  }));
  const firstTwo = [0, 1].map((seat) => at(choices, seat % choices.length).value);
  return (
    <>
      <Toggle
        label={words.value.fixed}
        hint={words.value.fixedHint}
        value={starters !== null}
        onChange={(fixed) => onChange({ ...options, starters: fixed ? firstTwo : null })}
      />
      {starters?.map((starter, seat) => (
        <Choice
          key={seat}
          label={words.value.deckOf(seat + 1)}
          value={starter}
          choices={choices}
          onChange={(id) => onChange({ ...options, starters: starters.with(seat, id) })}
        />
      ))}
      <OwnCards options={options} onChange={onChange} />
    </>
  );
}
