import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { at } from "#shared/engine/list.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import cog from "~icons/game-icons/cog";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { language } from "./language.ts";
import { LanguageName, Settings, settingsTitle, switchLanguage } from "./settings.tsx";
import { SiteLinks } from "./site-links.tsx";
import "./page.css";

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Tablée` : "Tablée";
  }, [title]);
}

/** Goes to the next language in the list. The settings offer them all. */
function LanguageSwitch(): JSX.Element {
  const next = at(LANGUAGES, (LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length);
  return (
    <Button kind="quiet" onClick={() => switchLanguage(next)}>
      <LanguageName of={next} />
    </Button>
  );
}

interface PageProps {
  /** For the tab. The page gives its own `h1`. */
  title: string | null;
  wide?: boolean;
  children: ComponentChildren;
}

/** The site's header, round any page that is not a running game. */
export function Page({ title, wide, children }: PageProps): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  useTitle(title);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="page-header">
        <a class="brand" href="/">
          <img src="/icon.svg" alt="" width="36" height="36" />
          Tablée
        </a>
        <LanguageSwitch />
        <Button
          kind="quiet"
          icon={cog}
          label={settingsTitle.value}
          onClick={() => setSettingsOpen(true)}
        />
      </header>
      <main>{children}</main>
      <footer class="page-footer">
        <SiteLinks />
      </footer>
      {settingsOpen && (
        <Dialog title={settingsTitle.value} onClose={() => setSettingsOpen(false)}>
          <Settings />
        </Dialog>
      )}
    </div>
  );
}
