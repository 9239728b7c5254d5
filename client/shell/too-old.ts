// Tells a browser that it is too old. It must run in any, so it is ES5, imports nothing, and is
// built apart (scripts/first-script.ts). docs/browsers.md says what sets each oldest version.

/** The message in each language. */
declare const MESSAGES: Record<string, string>;

/** In each engine, the last of these came with the oldest version that works. */
function isRecent(): boolean {
  // As a literal, it would be a syntax error in the very browsers that it is meant to find.
  var lookbehind = "(?<=a)b";
  try {
    return (
      RegExp(lookbehind).test("ab") &&
      "toSorted" in [] &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("grid-template-rows", "subgrid")
    );
  } catch (_lacking) {
    return false;
  }
}

function storedLanguage(): string {
  try {
    return JSON.parse(localStorage["tablee.language"]);
  } catch (_none) {
    return "";
  }
}

function codeOf(tag: string | undefined): string {
  return String(tag).slice(0, 2).toLowerCase();
}

function isOurs(code: string): boolean {
  return code in MESSAGES;
}

function readersLanguage(): string {
  var address = /^\/(\w\w)(?:\/|$)|^\/embed\/.*[?&]lang=(\w\w)/.exec(
    location.pathname + location.search,
  );
  var tags = [address ? address[1] || address[2] : "", storedLanguage()];
  var known = tags.concat(navigator.languages || navigator.language).map(codeOf);
  return known.filter(isOurs)[0] || "en";
}

function tell(): void {
  var app = document.getElementById("app");
  var message = document.createElement("p");
  message.id = "too-old";
  message.lang = readersLanguage();
  message.textContent = MESSAGES[message.lang] || "";
  message.setAttribute("role", "alert");
  message.style.cssText =
    "margin:0;padding:1.5em;background:#ffd24a;color:#2a2130;font:bold 18px/1.4 sans-serif;text-align:center";
  document.body.insertBefore(message, document.body.firstChild);
  // With no root, the app does not start, or goes unseen. A page that the build drew stays readable.
  if (app) {
    app.id = "";
    app.style.display = "none";
  }
  document.documentElement.className = "";
}

if (!isRecent()) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", tell);
  else tell();
}
