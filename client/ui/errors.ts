import type { ProtocolError } from "#shared/protocol/errors.ts";
import { language } from "./language.ts";
import { dialogsWords } from "./words/dialogs.ts";

const words = dialogsWords.of("errors");

/** The field that a message begins with. */
const FIELD = /^([\w.-]+): /;

/**
 * A refusal in the player's language. Bad input also names its field; the rest of the server's
 * message is in English, and is shown only to those who read it.
 */
export function explain(error: ProtocolError, gameWords?: (reason: string) => string): string {
  const known: Record<string, string | undefined> = words.value;
  const { code, reason, message } = error;
  const finer = reason && (known[reason] ?? (code === "illegal" && gameWords?.(reason)));
  const sentence = finer || known[code] || words.value.invalid;
  const isBadInput = reason === "malformed" || (code === "invalid" && !finer);
  const detail = language.value === "en" ? message : FIELD.exec(message)?.[1];
  return isBadInput && detail ? `${sentence} (${detail})` : sentence;
}
