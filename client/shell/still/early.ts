// Runs before a page with a still is painted. The still stays until the app has drawn the same page,
// and both change places between two frames. One that the app would not match is never shown.
import { firstLanguage } from "#client/ui/first-language.ts";

const page = document.documentElement;
let stored: Record<string, string> = {};
let language = null;
try {
  stored = { ...localStorage };
  language = JSON.parse(stored["tablee.language"] ?? "null");
  page.dataset.theme = JSON.parse(stored["tablee.theme"] ?? '"auto"');
} catch {
  // Storage is blocked or spoilt, and the app will find no more in it.
}

/** A name with a second dot is that of something played: a table, a room, a raid. */
const isOwn = location.search || Object.keys(stored).some((name) => /^tablee\..+\./.test(name));
const fits = firstLanguage(language) === page.lang && !(isOwn && "personal" in page.dataset);
page.className = "waking";

new MutationObserver((_, observer) => {
  const still = document.getElementById("still");
  const isDrawn = document.querySelector("#app > *") && !document.querySelector(".loading");
  if (!still || (fits && !isDrawn)) return;
  const focused = [...still.querySelectorAll("a")].findIndex((link) => link.matches(":focus"));
  still.remove();
  page.className = "";
  document.querySelectorAll("a")[focused]?.focus();
  observer.disconnect();
}).observe(page, { childList: true, subtree: true });
