import type { JSX } from "preact";
import { translated } from "#client/ui/language.ts";
import { Page } from "#client/ui/page.tsx";
import { GameHeading } from "../game-heading.tsx";
import { WithGame } from "./with-game.tsx";

const words = translated(
  { rules: "The rules", play: "Play" },
  { rules: "Les règles", play: "Jouer" },
);

export function RulesPage(): JSX.Element {
  return (
    <WithGame>
      {({ listing, client }) => (
        <Page title={listing.title.value}>
          <div class="sheet">
            <GameHeading game={listing.id} />
            <h2 class="visually-hidden">{words.value.rules}</h2>
            <client.Rules view={null} />
            <a class="button primary" href={`/new/${listing.id}`}>
              {words.value.play}
            </a>
          </div>
        </Page>
      )}
    </WithGame>
  );
}
