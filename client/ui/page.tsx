import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import cog from "~icons/game-icons/cog";
import { withWords } from "./area.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";
import { LanguageSwitch } from "./language-switch.tsx";
import { SiteLinks } from "./site-links.tsx";
import { toast } from "./toast.tsx";
import { controlsWords } from "./words/controls.ts";
import "./page.css";

const PERSON = "M255 30a115 115 0 1 0 2 0zM40 482a216 196 0 0 1 432 0z";

const settingsTitle = controlsWords.of("settingsTitle");
const myPage = controlsWords.of("myPage");
const notices = controlsWords.of("notices");

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Tablée` : "Tablée";
  }, [title]);
}

interface PageProps {
  /** For the tab. The page gives its own `h1`. */
  title: string | null;
  wide?: boolean;
  children: ComponentChildren;
}

/** The site's header, round any page that is not a running game. */
export function Page({ title, wide, children }: PageProps): JSX.Element {
  // The settings bring the sounds with them, which the home page can do without.
  const [settings, setSettings] = useState<JSX.Element | null>(null);
  const openSettings = (): void => {
    withWords(import("./settings.tsx")).then(
      ({ Settings }) => setSettings(<Settings />),
      () => toast(notices.value.outdatedText),
    );
  };
  useTitle(title);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="page-header">
        <a class="brand" href="/">
          <img src="/icon.svg" alt="" width="36" height="36" />
          Tablée
        </a>
        <LanguageSwitch />
        <a class="button quiet" href="/me" aria-label={myPage.value} title={myPage.value}>
          <Icon shape={PERSON} />
        </a>
        <Button kind="quiet" icon={cog} label={settingsTitle.value} onClick={openSettings} />
      </header>
      <main>{children}</main>
      <footer class="page-footer">
        <SiteLinks />
      </footer>
      {settings && (
        <Dialog title={settingsTitle.value} onClose={() => setSettings(null)}>
          {settings}
        </Dialog>
      )}
    </div>
  );
}
