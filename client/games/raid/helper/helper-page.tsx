import type { JSX } from "preact";
import { Page } from "#client/ui/page.tsx";
import { RaidHelper } from "./helper.tsx";
import { words } from "./words.ts";

export function HelperPage(): JSX.Element {
  const query = new URLSearchParams(location.search);
  return (
    <Page title={words.value.title} wide>
      <RaidHelper
        key={location.search}
        boss={query.get("boss")}
        level={query.get("level")}
        mode={query.get("mode")}
        saveAs="raid-helper"
      />
    </Page>
  );
}
