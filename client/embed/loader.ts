// What other websites include as /embed.js. It imports nothing at run time, to stay tiny.
import type { FrameMessage } from "./messages.ts";

const HOST = new URL((document.currentScript as HTMLScriptElement).src).origin;
const PERMISSIONS = "clipboard-write; fullscreen; screen-wake-lock; web-share; autoplay";
const EVENTS = ["ready", "progress", "finished"];
const STYLE = ":host{display:block}:host([hidden]){display:none}";

interface Kind {
  attributes: string[];
  /** Until the frame says how tall it is. */
  height: number;
  path(element: HTMLElement): string;
}

function define(name: string, { attributes, height, path }: Kind): void {
  if (customElements.get(name)) return;
  class Embed extends HTMLElement {
    static observedAttributes = attributes;
    readonly #frame = document.createElement("iframe");

    constructor() {
      super();
      // Styles go in through the object model, which the host's security policy cannot forbid.
      const root = this.attachShadow({ mode: "open" });
      // A browser that lacks this still gets the frame, which tells it that it is too old.
      if (root.adoptedStyleSheets) {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(STYLE);
        root.adoptedStyleSheets = [sheet];
      }
      this.#frame.style.cssText = `display:block;width:100%;height:${height}px;border:0;border-radius:12px`;
      this.#frame.title = "Tablée";
      this.#frame.allow = PERMISSIONS;
      root.append(this.#frame);
    }

    connectedCallback(): void {
      addEventListener("message", this);
      this.attributeChangedCallback();
    }

    disconnectedCallback(): void {
      removeEventListener("message", this);
    }

    attributeChangedCallback(): void {
      if (!this.isConnected) return;
      const url = new URL(path(this), HOST);
      for (const attribute of attributes) {
        const value = this.getAttribute(attribute);
        if (value !== null) url.searchParams.set(attribute, value);
      }
      if (this.#frame.src !== url.href) this.#frame.src = url.href;
    }

    handleEvent({ source, origin, data }: MessageEvent<FrameMessage | null>): void {
      // Inside a sandboxed page, the frame has no origin of its own.
      if (source !== this.#frame.contentWindow || (origin !== HOST && origin !== "null")) return;
      if (data?.tablee === "height") this.#frame.style.height = `${Number(data.height)}px`;
      else if (data && EVENTS.includes(data.tablee)) {
        const init = { detail: data.detail, bubbles: true, composed: true };
        this.dispatchEvent(new CustomEvent(`tablee-${data.tablee}`, init));
      }
    }
  }
  customElements.define(name, Embed);
}

/** Tells this page from the site's others, without sending its address anywhere. */
function pageMark(): string {
  const query = new URLSearchParams(location.search);
  const own = [...query].filter(([name]) => !/^utm_|clid$/.test(name));
  let hash = 0x811c9dc5;
  for (const letter of location.host + location.pathname + own)
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

// Only with raid.
define("tablee-raid", {
  attributes: ["lang", "boss", "level", "mode", "theme", "name", "accent"],
  height: 640,
  // Each helper on each page keeps its own fight across a reload.
  path: (element) =>
    `/embed/raid?save=${[...document.querySelectorAll("tablee-raid")].indexOf(element)}&page=${pageMark()}`,
});

define("tablee-table", {
  attributes: ["lang", "theme", "table"],
  height: 760,
  path: (element) => `/embed/table/${encodeURIComponent(element.getAttribute("table") ?? "")}`,
});
