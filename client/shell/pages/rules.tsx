import type { JSX } from "preact";
import { Page } from "#client/ui/page.tsx";
import { GameHeading } from "../game-heading.tsx";
import { tableWords } from "../words/table.ts";
import { WithGame } from "./with-game.tsx";

const words = tableWords.of("rules");

export function RulesPage(): JSX.Element {
  return (
    <WithGame>
      {({ listing, client }) => (
        <Page title={`${listing.title.value} · ${words.value.rules}`}>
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
