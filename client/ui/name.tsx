import type { JSX } from "preact";

/** What someone is called. It keeps its own direction, and a browser does not translate it. */
export function Name({ children }: { children: string | null | undefined }): JSX.Element {
  return <bdi translate={false}>{children}</bdi>;
}

const literally = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** A sentence in which these names stay names. */
export function Named({ text, names }: { text: string; names: readonly string[] }): JSX.Element {
  const present = names.filter((name) => name && text.includes(name));
  if (present.length === 0) return <>{text}</>;
  const any = present.sort((a, b) => b.length - a.length).map(literally);
  const parts = text.split(new RegExp(`(?<!\\p{L})(${any.join("|")})(?!\\p{L})`, "u"));
  return <>{parts.map((part, index) => (index % 2 ? <Name key={index}>{part}</Name> : part))}</>;
}
