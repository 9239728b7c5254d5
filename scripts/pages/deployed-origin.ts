/** Where a deploy has put the site, from the lines of JSON that wrangler writes. A custom domain comes first. */
export function deployedOrigin(output: string): string | null {
  const entries: { type: string; targets?: string[] }[] = output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const targets = entries.findLast(({ type }) => type === "deploy")?.targets ?? [];
  const domain = targets.find((target) => target.includes(" (custom domain"))?.split(" ")[0];
  if (domain) return `https://${domain}`;
  return targets.find((target) => target.startsWith("https://")) ?? null;
}
