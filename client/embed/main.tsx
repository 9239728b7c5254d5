import "#client/ui/theme.css";
import type { ComponentType } from "preact";
import { stopRemembering } from "#client/net/storage.ts";
import { mount } from "#client/shell/mount.tsx";
import { languageOf } from "#client/ui/first-language.ts";
import { language } from "#client/ui/language.ts";
import { theme } from "#client/ui/preferences.ts";
import { raiseSubmitEvents } from "./forms.ts";

// What the host page asks for must not become the player's own setting on the site.
stopRemembering();
raiseSubmitEvents();
const query = new URLSearchParams(location.search);
const asked = query.get("theme");
language.value = languageOf(query.get("lang")) ?? language.peek();
if (asked === "light" || asked === "dark" || asked === "auto") theme.value = asked;

async function load(): Promise<ComponentType> {
  // Only with raid.
  if (!location.pathname.startsWith("/embed/table/"))
    return (await import("./raid.tsx")).EmbeddedRaid;
  return (await import("./table.tsx")).EmbeddedTable;
}

load().then(mount);
