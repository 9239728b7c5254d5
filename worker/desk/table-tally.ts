import type { Table } from "#shared/table/table.ts";
import { BATCH, Tally } from "./tally.ts";

/** The schema, the options, the first entry and the alarm. */
const ROWS_TO_MAKE = 7;
/** Made, sat at, opened and filled: each is a request to the lobby, and a row there. */
const NEWS_TO_THE_LOBBY = 4;
/** A clock moves the alarm, which writes a row and later makes a request. */
const ALARMS_AN_UPDATE = 0.05;
/** Twenty socket messages are billed as one request, and a move comes with about three pings. */
const REQUESTS_AN_UPDATE = 4 / 20;

/** A table's use is worked out from its `seq`, which outlives sleep, as a count in memory does not. */
export class TableTally extends Tally {
  #toldOfEnd = false;
  #toldUpTo = 0;

  made({ game, listed, invited }: Table): void {
    const news = listed && !invited ? NEWS_TO_THE_LOBBY : 0;
    this.count(game, { made: 1, rows: ROWS_TO_MAKE + news, requests: 1 + news });
  }

  /** An HTTP request, or the opening of a socket. */
  asked({ game }: Table): void {
    this.count(game, { requests: 1 });
  }

  /** A long game is told as it goes, so that one that is left unfinished still counts. */
  changed(before: Table, { game, seq, status, clock }: Table): void {
    // A referee can undo the end, and reach it again.
    const ends = status === "finished" && before.status !== "finished" && !this.#toldOfEnd;
    if (!ends && seq % BATCH !== 0) return;
    const updates = Math.min(seq % BATCH || BATCH, seq - this.#toldUpTo);
    const alarms = clock ? updates * ALARMS_AN_UPDATE : 0;
    this.#toldOfEnd ||= ends;
    this.#toldUpTo = seq;
    this.count(game, {
      finished: ends ? 1 : 0,
      rows: updates + alarms,
      requests: updates * REQUESTS_AN_UPDATE + alarms,
    });
  }
}
