import * as v from "valibot";
import { text } from "#shared/engine/schemas.ts";
import { card, LONGEST_NAME } from "../effects/card.ts";
import { CARD_LANGUAGES } from "./languages.ts";

const languageSchema = v.picklist(CARD_LANGUAGES);

/** Nothing that could leave its place in a path. Unown's cards are numbered "!" and "?". */
const pathPart = v.pipe(v.string(), v.regex(/^[\w!?][\w.&:!?%-]{0,39}$/, "This is no card code"));

/** It may be as printed, with the size of its set: "61/202". */
const number = v.pipe(
  v.string(),
  v.regex(/^[\w!?][\w.&:!?%-]{0,39}(?:\/[a-zA-Z]{0,4}\d{1,3})?$/, "This is no card number"),
);

export const cardQuery = v.object({ language: v.optional(languageSchema, "en"), id: pathPart });

export const searchQuery = v.pipe(
  v.object({
    language: v.optional(languageSchema, "en"),
    name: v.optional(v.pipe(v.string(), v.trim(), text(2, LONGEST_NAME))),
    set: v.optional(pathPart),
    number: v.optional(number),
  }),
  v.check(
    ({ name, set, number }) => Boolean(set ? number : name || number?.includes("/")),
    "Give a name, a set and a number, or a number as printed: 61/202",
  ),
);

const found = v.object({
  id: v.string(),
  name: v.string(),
  number: v.string(),
  /** The language in which it was found, and in which to ask for it. */
  language: languageSchema,
  image: v.optional(v.string()),
  /** `size` is the number printed after the card's own. */
  set: v.optional(v.object({ name: v.string(), size: v.optional(v.number()) })),
});

export const searchReply = v.object({
  cards: v.array(found),
  /** The service has more cards of this name than are listed. */
  more: v.boolean(),
  /** The set and number lead to no card of this name, so cards of that name are listed too. */
  mismatch: v.boolean(),
});

export const cardReply = v.object({ card });

export type SearchQuery = v.InferOutput<typeof searchQuery>;
export type Query = Omit<SearchQuery, "language">;
export type Found = v.InferOutput<typeof found>;
export type SearchReply = v.InferOutput<typeof searchReply>;
export type CardReply = v.InferOutput<typeof cardReply>;

/** The `reason` of an error that is the card service's doing. */
export type ServiceTrouble = "service_slow" | "service_busy" | "service_down";
