export type FrameMessage =
  | { tablee: "height"; height: number }
  | { tablee: "ready" | "progress" | "finished"; detail?: unknown };

/** Any site may embed us, and nothing here is private, so the message goes to whichever does. */
export function tellHost(message: FrameMessage): void {
  parent.postMessage(message, "*");
}

/** Tells the host page how tall an element is, now and whenever that changes. */
export function reportHeight(element: Element): void {
  // WordPress sizes an embed by a message of its own, with the secret that it puts in the fragment.
  const secret = /[#?&]secret=(\w+)/.exec(location.hash)?.[1];
  new ResizeObserver(() => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    tellHost({ tablee: "height", height });
    if (secret) parent.postMessage({ message: "height", value: height, secret }, "*");
  }).observe(element);
}
