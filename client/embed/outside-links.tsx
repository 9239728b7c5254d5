import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "#client/ui/dialog.tsx";
import { ShareLink } from "#client/ui/share.tsx";
import { dialogsWords } from "#client/ui/words/dialogs.ts";

const words = dialogsWords.of("share");

/** A tab opened from a frame with no origin would be as sandboxed as the frame, and could not print. */
function openBeside(url: string): boolean {
  const opened = window.origin === "null" ? null : window.open(url);
  if (opened) opened.opener = null;
  return opened !== null;
}

/** Where a sandbox would swallow a link that leaves the frame, offers it to be copied. */
export function OutsideLinks(): JSX.Element | null {
  const [link, setLink] = useState<{ label: string; url: string } | null>(null);
  useLayoutEffect(() => {
    const follow = (click: MouseEvent): void => {
      const anchor = click.target instanceof Element ? click.target.closest("a") : null;
      if (!anchor?.protocol?.startsWith("http") || anchor.download || click.defaultPrevented)
        return;
      if (anchor.pathname.startsWith("/embed/")) return;
      click.preventDefault();
      if (!openBeside(anchor.href)) setLink({ label: anchor.text, url: anchor.href });
    };
    document.addEventListener("click", follow);
    return () => document.removeEventListener("click", follow);
  }, []);
  return (
    link && (
      <Dialog title={link.label} onClose={() => setLink(null)}>
        <p>{words.value.framed}</p>
        <ShareLink label={words.value.address} url={link.url} />
      </Dialog>
    )
  );
}
