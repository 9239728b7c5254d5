import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

export interface Workerd {
  child: ChildProcess;
  /** Resolves to how it ended. */
  ended: Promise<string>;
}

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
 * child, so Node is asked.
 */
export function nextWorkerd(): Promise<Workerd> {
  return new Promise((resolve) => {
    const hear = (message: unknown): void => {
      const child = (message as { process: ChildProcess }).process;
      child.once("spawn", () => {
        if (!child.spawnargs.some((argument) => argument.startsWith("--socket-addr="))) return;
        unsubscribe("child_process", hear);
        endWithThisProcess(child);
        const ended = new Promise<string>((settle) =>
          child.once("exit", (code, signal) => settle(signal ?? `exit code ${code}`)),
        );
        resolve({ child, ended });
      });
    };
    subscribe("child_process", hear);
  });
}

function isStill({ pid }: ChildProcess): boolean {
  try {
    return readdirSync(`/proc/${pid}/task`).every((thread) =>
      /\) T [^)]*$/i.test(readFileSync(`/proc/${pid}/task/${thread}/stat`, "utf8")),
    );
  } catch {
    return false;
  }
}

/**
 * Stops every thread, with the sockets left open, until SIGCONT. False if that cannot be made sure
 * of: a signal takes a moment to act, and only Linux shows when it has.
 */
export async function freeze({ child }: Workerd): Promise<boolean> {
  if (process.platform !== "linux") return false;
  child.kill("SIGSTOP");
  for (let looks = 0; looks < 2000; looks++) {
    if (isStill(child)) return true;
    await setTimeout(5);
  }
  child.kill("SIGCONT");
  return false;
}
