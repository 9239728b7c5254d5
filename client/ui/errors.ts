import type { ErrorCode, ProtocolError, TableReason } from "#shared/protocol/errors.ts";
import { language, translated } from "./language.ts";

const words = translated<Record<ErrorCode | TableReason | "malformed", string>>(
  {
    invalid: "The table could not accept that.",
    no_key: "Sit down first.",
    forbidden: "You may not do that at this table.",
    no_table: "This table does not exist, or has expired.",
    not_found: "Nothing was found there.",
    stale: "Too late: the game had already moved on.",
    not_your_turn: "It is not your turn.",
    illegal: "The rules do not allow that.",
    table_full: "Every seat is taken.",
    wrong_status: "That cannot be done at this point of the game.",
    too_large: "That is too large to send.",
    slow_down: "Too fast: wait a moment, then try again.",
    unavailable: "The server cannot be reached. Try again in a moment.",
    empty_seat: "A seat is still empty.",
    seat_taken: "Someone is in that seat.",
    name_refused: "That name would show nothing. Choose another.",
    phrases_only: "Only set phrases can be used at a public table.",
    own_content: "Your own cards can only be played at a private table.",
    private_options: "These options need a private table: your own cards, or a jury.",
    seat_count: "These options do not allow that number of players.",
    silence: "The rules forbid talking for now.",
    nothing_to_undo: "You have no move to take back.",
    undo_sealed: "That move drew on chance or showed a secret, so it stands.",
    crowded: "This table is open in too many places.",
    removed: "The host has removed you from this table.",
    locked: "The host has locked this table.",
    connected: "Only the table's first host can remove someone who is here.",
    clock_fixed: "Others sat down with this clock, so it can only be shortened.",
    not_listed: "That needs a public table.",
    table_spent: "This table is full up, and takes nothing more. Make a new one.",
    rules_failed: "Something went wrong with that move. Nothing was changed.",
    malformed: "The game did not understand that move.",
  },
  {
    invalid: "La table n'a pas pu accepter cela.",
    no_key: "Prenez d'abord une place.",
    forbidden: "Vous ne pouvez pas faire cela à cette table.",
    no_table: "Cette table n'existe pas, ou a expiré.",
    not_found: "Rien n'a été trouvé.",
    stale: "Trop tard : la partie avait déjà avancé.",
    not_your_turn: "Ce n'est pas votre tour.",
    illegal: "Les règles ne le permettent pas.",
    table_full: "Toutes les places sont prises.",
    wrong_status: "Ce n'est pas possible à ce moment de la partie.",
    too_large: "C'est trop gros pour être envoyé.",
    slow_down: "Trop vite : attendez un instant, puis réessayez.",
    unavailable: "Le serveur est injoignable. Réessayez dans un instant.",
    empty_seat: "Une place est encore libre.",
    seat_taken: "Quelqu'un occupe cette place.",
    name_refused: "Ce nom serait invisible. Choisissez-en un autre.",
    phrases_only: "À une table publique, seules les phrases toutes faites sont permises.",
    own_content: "Vos propres cartes ne se jouent qu'à une table privée.",
    private_options: "Ces options demandent une table privée : vos propres cartes, ou un jury.",
    seat_count: "Ces options ne permettent pas ce nombre de joueurs.",
    silence: "Les règles interdisent de parler pour l'instant.",
    nothing_to_undo: "Vous n'avez aucun coup à reprendre.",
    undo_sealed: "Ce coup a fait appel au hasard ou montré un secret : il reste joué.",
    crowded: "Cette table est ouverte à trop d'endroits.",
    removed: "L'hôte a repris votre place à cette table.",
    locked: "L'hôte a fermé cette table à clé.",
    connected: "Seul le premier hôte de la table peut retirer quelqu'un qui est là.",
    clock_fixed: "D'autres se sont assis avec ce temps : on ne peut que le réduire.",
    not_listed: "Il faut pour cela une table publique.",
    table_spent: "Cette table est saturée et n'accepte plus rien. Créez-en une autre.",
    rules_failed: "Ce coup a posé un problème. Rien n'a changé.",
    malformed: "Le jeu n'a pas compris ce coup.",
  },
);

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
