import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { LocalConnection } from "#client/net/local.ts";
import { RemoteConnection } from "#client/net/remote.ts";
import { api } from "#client/net/site.ts";
import { readStored, writeStored } from "#client/net/storage.ts";
import { explain } from "#client/ui/errors.ts";
import { toast } from "#client/ui/toast.tsx";
import { raid } from "#shared/games/raid/index.ts";
import { BOSS_LEVELS, type Options } from "#shared/games/raid/options.ts";
import { Fight, type RaidResult } from "./fight.tsx";
import { LinkProblem, linkedBoss } from "./linked-boss.tsx";
import type { Shared } from "./sharing.tsx";
import { Start } from "./start.tsx";
import { words } from "./words.ts";
import "./helper.css";

export type { RaidResult };

/** The first three preset the start screen, and may come unchecked from a URL or an attribute. */
export interface RaidHelperProps {
  /** A Boss's id, or a code from the editor. */
  boss?: string | null;
  /** 1, 2 or 3. */
  level?: number | string | null;
  /** `light`, the default, or `full`. */
  mode?: string | null;
  /** The name under which the raid survives a reload. Without one, nothing is saved. */
  saveAs?: string | null;
  onFinished?(result: RaidResult): void;
}

/** Kept beside the save: the presets under which it began, and where it was shared to. */
const noteSchema = v.object({
  presets: v.string(),
  shared: v.nullable(v.object({ id: v.string(), key: v.string() })),
});

/** The whole helper. It needs no router and no storage; its document needs one `Toasts`. */
export function RaidHelper(props: RaidHelperProps): JSX.Element {
  const { boss, level, mode, saveAs = null, onFinished } = props;
  const presets = JSON.stringify([boss, level, mode]);
  const linked = useMemo(() => linkedBoss(boss), [boss]);
  const [options, setOptions] = useState<Options>(() => ({
    ...v.parse(raid.options, { hosted: true }),
    boss: linked.boss,
    level: BOSS_LEVELS.find((each) => each === Number(level)) ?? "auto",
    mode: mode === "full" ? "full" : "light",
  }));
  const [screen, setScreen] = useState<"loading" | "start" | "fight">(saveAs ? "loading" : "start");
  const [local, setLocal] = useState<LocalConnection | null>(null);
  const [shared, setShared] = useState<Shared | null>(null);
  const remote = useMemo(
    () => shared && new RemoteConnection({ origin: api.origin, table: shared.id, key: shared.key }),
    [shared, screen],
  );

  useEffect(() => {
    if (!saveAs) return;
    const note = v.safeParse(noteSchema, readStored(`helper.${saveAs}`));
    LocalConnection.resume(raid, saveAs)
      .catch(() => null)
      .then((saved) => {
        setLocal(saved);
        setShared(note.success ? note.output.shared : null);
        // A link to another Boss opens on that Boss, and offers the saved raid.
        setScreen(saved && note.success && note.output.presets === presets ? "fight" : "start");
      });
  }, []);

  const fightAt = (table: Shared | null): void => {
    if (saveAs) writeStored(`helper.${saveAs}`, { presets, shared: table });
    setShared(table);
    setScreen("fight");
  };
  const start = async (): Promise<void> => {
    const players = [{ name: words.value.host }];
    const started = await LocalConnection.start(raid, { options, players }, saveAs);
    if ("error" in started) return toast(explain(started.error));
    setLocal(started);
    fightAt(null);
  };

  const connection = remote ?? local;
  const saving = shared ? "saved" : local?.saving.value;
  return (
    <div class="raid-helper" data-screen={screen} aria-busy={screen === "loading"}>
      {screen === "start" && (
        <Start
          options={options}
          onChange={setOptions}
          linked={linked.boss}
          onStart={start}
          onCarryOn={connection && (() => fightAt(shared))}
        >
          <LinkProblem problem={linked.problem} />
        </Start>
      )}
      {screen === "fight" && saving === "conflict" && (
        <p class="raid-notice" role="alert">
          {words.value.conflict}
        </p>
      )}
      {screen === "fight" && connection && (
        <Fight
          key={connection}
          connection={connection}
          shared={shared}
          onShared={fightAt}
          onNew={() => setScreen("start")}
          onFinished={onFinished}
        />
      )}
      {screen === "fight" && saving === "failed" && <p class="hint">{words.value.unsaved}</p>}
    </div>
  );
}
