import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./button.tsx";
import { translated } from "./language.ts";
import { Page } from "./page.tsx";
import { refresh } from "./refresh.ts";

const words = translated(
  {
    loading: "Setting the table…",
    home: "See all the games",
    lost: "There is nothing here",
    lostText: "The link may be incomplete.",
    outdated: "This page could not be loaded",
    outdatedText: "You may be offline, or Tablée may have been updated. Your games are safe.",
    broken: "Something went wrong on this page",
    brokenText: "Your games are safe. Reload to carry on.",
    reload: "Reload",
  },
  {
    loading: "On dresse la table…",
    home: "Voir tous les jeux",
    lost: "Il n'y a rien ici",
    lostText: "Le lien est peut-être incomplet.",
    outdated: "Cette page n'a pas pu être chargée",
    outdatedText:
      "Le réseau manque peut-être, ou Tablée a été mis à jour. Vos parties sont à l'abri.",
    broken: "Cette page a rencontré un problème",
    brokenText: "Vos parties sont à l'abri. Rechargez pour continuer.",
    reload: "Recharger",
  },
);

export function Loading(): JSX.Element {
  return (
    <main class="loading" aria-busy="true">
      <img src="/icon.svg" alt="" width="64" height="64" />
      <h1>{words.value.loading}</h1>
    </main>
  );
}

interface NoticeProps {
  title: string;
  text: string;
  /** Next steps, beside the way home. */
  children?: ComponentChildren;
}

/** A whole page that says what is going on, and offers the next step. */
export function Notice({ title, text, children }: NoticeProps): JSX.Element {
  return (
    <Page title={title}>
      <div class="sheet">
        <h1>{title}</h1>
        <p>{text}</p>
        <div class="actions">
          {children}
          <a class="button" href="/">
            {words.value.home}
          </a>
        </div>
      </div>
    </Page>
  );
}

export function ReloadButton(): JSX.Element {
  return (
    <Button kind="primary" onClick={() => location.reload()}>
      {words.value.reload}
    </Button>
  );
}

export function NotFound(): JSX.Element {
  return <Notice title={words.value.lost} text={words.value.lostText} />;
}

export function Outdated(): JSX.Element {
  useEffect(() => {
    if (navigator.onLine) refresh();
  }, []);
  return (
    <Notice title={words.value.outdated} text={words.value.outdatedText}>
      <ReloadButton />
    </Notice>
  );
}

export function Broken(): JSX.Element {
  return (
    <Notice title={words.value.broken} text={words.value.brokenText}>
      <ReloadButton />
    </Notice>
  );
}
