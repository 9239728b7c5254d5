import type { SpellId } from "./card.ts";

/**
 * The formulas of the site's other languages, where they are neither the English nor the French.
 * They are here as well as in the glossaries because the rules mark an answer, whoever gives it.
 */
export const OTHER_FORMULAS: Record<SpellId, string[]> = {
  colloportus: ["Fermaportus"],
  stupefy: ["Desmaius", "Stupor"],
  reducto: ["Reductio"],
  silencio: ["Silencius"],
  episkey: ["Episkeyo"],
  legilimens: ["Legeremens"],
  incarcerous: ["Incárcero", "Incarcerus"],
  "meteolojinx-recanto": ["Meteoloembrujo Recanto", "Meteolohex Recanto"],
  langlock: ["Palalingua"],
  "prior-incanto": ["Prior Incantato"],
};
