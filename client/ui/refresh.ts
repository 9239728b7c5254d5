const QUIET_MS = 15_000;

/** Reloads to fetch the latest release, unless a reload has just failed to help. Says if it did. */
export function refresh(): boolean {
  try {
    if (Date.now() - Number(sessionStorage.getItem("tablee.refreshed")) < QUIET_MS) return false;
    sessionStorage.setItem("tablee.refreshed", String(Date.now()));
  } catch {
    // With no way to remember this reload, it could go on for ever.
    return false;
  }
  location.reload();
  return true;
}
