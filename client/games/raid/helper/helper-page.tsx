import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { Page } from "#client/ui/page.tsx";
import { RaidHelper } from "./helper.tsx";
import { words } from "./words.ts";

/** The open raid is in the address, so each tab reloads into its own, and Back leads to the list. */
export function HelperPage(): JSX.Element {
  const { url, route } = useLocation();
  const query = new URL(url, location.href).searchParams;
  const [boss, level, mode] = [query.get("boss"), query.get("level"), query.get("mode")];
  const open = (id: string | null): void => {
    if (id === null) query.delete("raid");
    else query.set("raid", id);
    route(location.pathname + (String(query) && `?${query}`));
  };
  return (
    <Page title={words.value.title} wide>
      <RaidHelper
        key={JSON.stringify([boss, level, mode])}
        boss={boss}
        level={level}
        mode={mode}
        open={query.get("raid")}
        onOpen={open}
      />
    </Page>
  );
}
