import { type BaseIssue, type GenericSchema, getDotPath, safeParse } from "valibot";

export type Checked<T> = { value: T } | { problem: string };

const LONGEST_PROBLEM = 300;

function innerOf({ issues }: BaseIssue<unknown>): BaseIssue<unknown> | undefined {
  return issues?.find(({ path }) => path);
}

/** The first thing that is wrong with an input, and where. */
export interface Fault {
  path: string;
  issue: BaseIssue<unknown>;
  kind: "unknown" | "missing" | "wrong";
}

export function inspect<T>(
  schema: GenericSchema<unknown, T>,
  input: unknown,
  name = "",
): { value: T } | Fault {
  const result = safeParse(schema, input, { abortEarly: true });
  if (result.success) return { value: result.output };
  let issue: BaseIssue<unknown> = result.issues[0];
  const fields = [name, getDotPath(issue)];
  // Where no branch of a union fits, the one that got inside the value knows the cause.
  for (let inner = innerOf(issue); inner; inner = innerOf(issue)) {
    issue = inner;
    fields.push(getDotPath(issue));
  }
  const unknown = issue.type === "strict_object" && issue.expected === "never";
  const missing = issue.path?.at(-1)?.origin === "key" && issue.input === undefined;
  const kind = unknown ? "unknown" : missing ? "missing" : "wrong";
  return { path: fields.filter(Boolean).join("."), issue, kind };
}

/** Checks outside input against a schema. A problem names the field and what is wrong with it. */
export function check<T>(schema: GenericSchema<unknown, T>, input: unknown, name = ""): Checked<T> {
  const found = inspect(schema, input, name);
  if ("value" in found) return found;
  const { path, issue, kind } = found;
  const cause = { unknown: "Unknown field", missing: "This is missing", wrong: issue.message }[
    kind
  ];
  return { problem: (path ? `${path}: ${cause}` : cause).slice(0, LONGEST_PROBLEM) };
}
