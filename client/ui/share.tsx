import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { toast } from "./toast.tsx";
import { dialogsWords } from "./words/dialogs.ts";
import "./share.css";

const words = dialogsWords.of("share");

/** Its square is there at once. The encoder is fetched for it, since most tables never show one. */
export function QrCode({ text }: { text: string }): JSX.Element {
  const [{ size, data }, setCode] = useState({ size: 1, data: [] as boolean[][] });
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setCode(encode(text, { border: 3 })),
      () => undefined,
    );
  }, [text]);
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.value.qr}>
      <path d={dots.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

interface ShareLinkProps {
  label: string;
  url: string;
  /** Goes before the link. */
  text?: string;
}

/** A link to pass on. Over plain HTTP there is no clipboard, so the box can always be copied from. */
export function ShareLink({ label, url, text }: ShareLinkProps): JSX.Element {
  const whole = text ? `${text} ${url}` : url;
  const box = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(whole);
      toast(words.value.copied);
    } catch {
      toast(words.value.selected);
    }
  };
  return (
    <div class="share-link">
      <input
        ref={box}
        type="text"
        class="input"
        readOnly
        aria-label={label}
        value={whole}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button onClick={copy}>{words.value.copy}</Button>
      {"share" in navigator && (
        <Button
          onClick={() => navigator.share(text ? { text: whole } : { url }).catch(() => undefined)}
        >
          {words.value.send}
        </Button>
      )}
    </div>
  );
}
