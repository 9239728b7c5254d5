import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { raise } from "#client/ui/top-layer.ts";
import "./pointer.css";

/** With less room than this above a piece, the arrow would cover the lesson. */
const ARROW_PX = 36;

function lastOnScreen(selectors: readonly string[]): Element | undefined {
  // Nothing behind an open dialog can be pressed, but a hint is read with its piece in sight.
  const dialog = [...document.querySelectorAll("dialog[open]:not(.hint-sheet)")].at(-1);
  const within = dialog ?? document;
  const found = selectors.map((selector) => within.querySelector(`.board :is(${selector})`));
  return found.findLast((element) => element && element.getClientRects().length > 0) ?? undefined;
}

/** A ring and an arrow on a piece. It follows the piece, which may move, and shows above dialogs. */
export function Pointer({ selectors }: { selectors: readonly string[] }): JSX.Element {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let target: Element | undefined;
    let frame = 0;
    const follow = (): void => {
      frame = requestAnimationFrame(follow);
      const found = lastOnScreen(selectors);
      if (found !== target) {
        target?.removeAttribute("data-pointed");
        target = found;
        target?.setAttribute("data-pointed", "");
        if (target instanceof HTMLElement)
          target.scrollIntoView({ block: "nearest", inline: "nearest" });
        raise(ring.current);
      }
      if (!ring.current) return;
      ring.current.hidden = !target;
      if (!target) return;
      const { left, top, width, height } = target.getBoundingClientRect();
      const ceiling = document.querySelector(".coach")?.getBoundingClientRect().bottom ?? 0;
      ring.current.classList.toggle("from-below", top < ceiling + ARROW_PX);
      ring.current.classList.toggle("bare", target.matches("[data-next=start]"));
      ring.current.classList.toggle("low", top + height / 2 > innerHeight / 2);
      ring.current.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    };
    follow();
    return () => {
      cancelAnimationFrame(frame);
      target?.removeAttribute("data-pointed");
    };
  }, [selectors]);
  return <div ref={ring} popover="manual" class="pointer" aria-hidden="true" />;
}
