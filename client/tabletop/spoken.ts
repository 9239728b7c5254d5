import { createContext, type RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { readingAloud } from "#client/ui/preferences.ts";
import { useSpoken } from "#client/ui/speech.ts";

/** Whether another person plays, from whom this player keeps secrets. They may be in the same room. */
export const Overheard = createContext(false);

function wordsIn(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[data-unspoken], [aria-hidden=true], button")) return "";
  const label = node.matches("[role=img]") && node.getAttribute("aria-label");
  if (label) return ` ${label} `;
  const { display } = getComputedStyle(node);
  if (display === "none") return "";
  const inside = [...node.childNodes].map(wordsIn).join("");
  return display === "inline" ? inside : `\n${inside}\n`;
}

/**
 * Reads aloud what an element shows, but for its buttons and what is marked `data-unspoken`. Put
 * the reference that this returns on the element.
 */
export function useSpokenBox(speaker: "result" | "card"): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  const [text, setText] = useState<string | null>(null);
  const wanted = readingAloud.value;
  useEffect(() => {
    const lines = wanted && box.current ? wordsIn(box.current).split("\n") : [];
    const said = lines.map((line) => line.trim()).filter(Boolean);
    // A comma makes the voice pause.
    setText(said.map((line) => line.replace(/[\p{L}\p{N}]$/u, "$&,")).join(" "));
  });
  useSpoken(speaker, text);
  return box;
}
