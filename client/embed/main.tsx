import "#client/ui/theme.css";
import type { ComponentType } from "preact";
import { stopRemembering } from "#client/net/storage.ts";
import { mount } from "#client/shell/mount.tsx";
import { language } from "#client/ui/language.ts";
import { theme } from "#client/ui/preferences.ts";
import { raiseSubmitEvents } from "./forms.ts";

// What the host page asks for must not become the player's own setting on the site.
stopRemembering();
raiseSubmitEvents();
const query = new URLSearchParams(location.search);
const asked = { language: query.get("lang")?.slice(0, 2).toLowerCase(), theme: query.get("theme") };
if (asked.language === "fr" || asked.language === "en") language.value = asked.language;
if (asked.theme === "light" || asked.theme === "dark" || asked.theme === "auto")
  theme.value = asked.theme;

async function load(): Promise<ComponentType> {
  if (location.pathname.startsWith("/embed/table/"))
    return (await import("./table.tsx")).EmbeddedTable;
  return (await import("./raid.tsx")).EmbeddedRaid;
}

load().then(mount);
