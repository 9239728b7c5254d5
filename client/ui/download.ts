/** Safari asks the player first, and reads the file only after their answer. */
const KEPT_MS = 600_000;

/** Hands the player a file made in the page. */
export function download(name: string, text: string, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
