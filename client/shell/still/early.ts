// Runs before a page with a still is painted. The still stays until the app has drawn the same page,
// and both change places between two frames. One that the app would not match is never shown.
import { firstLanguage, TAB_LANGUAGE } from "#client/ui/first-language.ts";
import { handOver, noteTaps } from "./hand-over.ts";

const page = document.documentElement;
let stored: Record<string, string> = {};
let language = null;
try {
  stored = { ...localStorage };
  language = JSON.parse(stored["tablee.language"] ?? "null");
  page.dataset.theme = JSON.parse(stored["tablee.theme"] ?? '"auto"');
  if (location.pathname.startsWith(`/${page.lang}/`))
    sessionStorage.setItem(TAB_LANGUAGE, page.lang);
} catch {
  // Storage is blocked or spoilt, and the app will find no more in it.
}

/** A name with a second dot is that of something played: a table, a room, a raid. */
const isOwn = location.search || Object.keys(stored).some((name) => /^tablee\..+\./.test(name));
const fits = firstLanguage(language) === page.lang && !(isOwn && "personal" in page.dataset);
page.className = "waking";
noteTaps();

new MutationObserver((_, observer) => {
  const still = document.getElementById("still");
  const isDrawn = document.querySelector("#app > *") && !document.querySelector(".loading");
  if (!still || (fits && !isDrawn)) return;
  observer.disconnect();
  handOver(still, () => {
    still.remove();
    page.className = "";
  });
}).observe(page, { childList: true, subtree: true });
