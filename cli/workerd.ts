import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

/**
 * A process that is sent SIGKILL can do nothing more, so a shell waits on a pipe from this one, and
 * ends workerd when the pipe closes. Windows ends a process's children by itself.
 */
function endWithThisProcess(workerd: ChildProcess): void {
  if (process.platform === "win32") return;
  const guard = spawn("/bin/sh", ["-c", 'read line; kill -KILL "$0"', String(workerd.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  guard.on("error", () => console.error("tablee: with no /bin/sh, workerd may outlive a kill"));
  workerd.once("exit", () => guard.kill());
}

/**
 * Ties the workerd that miniflare is about to start to this process. Miniflare does not show its
 * child, so Node is asked. Resolves to how workerd ended.
 */
export function watchWorkerd(): Promise<string> {
  return new Promise((resolve) => {
    subscribe("child_process", (message) => {
      const child = (message as { process: ChildProcess }).process;
      child.once("spawn", () => {
        if (!child.spawnargs.some((argument) => argument.startsWith("--socket-addr="))) return;
        endWithThisProcess(child);
        child.once("exit", (code, signal) => resolve(signal ?? `exit code ${code}`));
      });
    });
  });
}
