import type { JSX } from "preact";
import type { Options } from "#shared/games/raid/options.ts";
import { readBossCode } from "./boss-link.ts";
import { helperWords } from "./words/helper.ts";
import "../forms/forms.css";

const unreadable = helperWords.of("linkedBoss");

export interface LinkedBoss {
  boss: Options["boss"];
  problem: string | null;
}

export function linkedBoss(code: string | null | undefined): LinkedBoss {
  const read = readBossCode(code || "drednaw");
  return "problem" in read ? { boss: "drednaw", ...read } : { boss: read.value, problem: null };
}

export function bossOfThisPage(): LinkedBoss {
  return linkedBoss(new URLSearchParams(location.search).get("boss"));
}

export function LinkProblem({ problem }: Pick<LinkedBoss, "problem">): JSX.Element | null {
  if (problem === null) return null;
  return (
    <p class="hint raid-problem" role="alert">
      {unreadable.value(problem)}
    </p>
  );
}
