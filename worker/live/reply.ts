import { type Failure, STATUS_OF } from "#shared/protocol/errors.ts";
import { type LazyRecord, recordText } from "#shared/table/record.ts";

/** An HTTP answer, already written, so that the Worker need not parse and write it again. */
export interface Reply<Body = string> {
  status: number;
  body: Body;
}

export type LongReply = Reply<string | ReadableStream<Uint8Array>>;

export function reply(result: object | Failure, success = 200): Reply {
  const status = "error" in result ? STATUS_OF[result.error.code] : success;
  return { status, body: JSON.stringify(result) };
}

/** A record is read from storage only as fast as it is sent. */
export function recordReply(record: LazyRecord | Failure): LongReply {
  if ("error" in record) return reply(record);
  const pieces = recordText(record);
  const body = new ReadableStream({
    type: "bytes",
    pull(controller): void {
      const { done, value } = pieces.next();
      if (done) controller.close();
      else controller.enqueue(new TextEncoder().encode(value));
    },
  });
  return { status: 200, body };
}
