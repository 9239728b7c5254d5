/**
 * Whether something in front of the Worker answered in its place, as Cloudflare does past the free
 * plan's daily requests, or a proxy whose server is down. Our own refusals are always JSON.
 */
export function isResting({ status, headers }: Response): boolean {
  return (status === 429 || status >= 500) && !headers.get("Content-Type")?.includes("json");
}
