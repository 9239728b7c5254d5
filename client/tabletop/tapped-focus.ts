const FOCUS_EVENTS = ["focus", "blur", "focusin", "focusout"];

/** Changes the focus without the page's own listeners hearing of it. */
function unheard(change: () => void): void {
  const stop = (event: Event): void => event.stopImmediatePropagation();
  for (const type of FOCUS_EVENTS) addEventListener(type, stop, true);
  change();
  for (const type of FOCUS_EVENTS) removeEventListener(type, stop, true);
}

/**
 * Makes a change whose redraw may remove the button that was tapped. Chromium lays out the half-drawn
 * page on the spot when the focus is removed, so the button lets go of it, and takes it back if it stays.
 */
export function sparingFocus(change: () => void): void {
  const tapped = globalThis.document?.querySelector<HTMLElement | SVGElement>(
    ".tt-surface :is(button, [role=button]):focus:not(:focus-visible, dialog *)",
  );
  if (tapped) unheard(() => tapped.blur());
  change();
  if (!tapped) return;
  // The redraw was queued first.
  queueMicrotask(() => {
    if (tapped.isConnected && document.activeElement === document.body)
      unheard(() => tapped.focus({ preventScroll: true }));
  });
}
