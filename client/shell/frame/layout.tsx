import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { Dialog } from "#client/ui/dialog.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { Named } from "#client/ui/name.tsx";
import bubble from "~icons/game-icons/chat-bubble";
import sofa from "~icons/game-icons/sofa";
import { frameWords } from "../words/frame.ts";
import { InRoom } from "./in-room.ts";
import { Log, LogLine, logTitle } from "./log.tsx";
import { Bubbles } from "./reactions.tsx";
import type { Line } from "./story.ts";
import "./layout.css";

/** A screen reader hears this many of the latest lines, so that a long chain loses none. */
const ANNOUNCED = 8;

const words = frameWords.of("layout");

interface LayoutProps {
  title: string;
  status: string;
  names: readonly string[];
  /** Lights the status line. */
  yourTurn: boolean;
  /** Buttons at the end of the status line. */
  tools: ComponentChildren;
  banners?: ComponentChildren;
  urgent?: ComponentChildren;
  players: ComponentChildren;
  lines: Line[];
  /** A button that must be pressed before the game goes on. */
  prompt?: ComponentChildren;
  /** Below the log. */
  chat?: ComponentChildren;
  /** At the end of a phone's last line. */
  reactions?: ComponentChildren;
  /** Called on any tap on the board. */
  onTouch?(event: Event): void;
  children: ComponentChildren;
}

/** The one arrangement of every game: status line, board, players and log. */
export function Layout(props: LayoutProps): JSX.Element {
  const { title, status, yourTurn, lines, chat } = props;
  const [logOpen, setLogOpen] = useState(false);
  const room = useContext(InRoom);
  const text = words.value;
  const last = lines.at(-1);
  const log = <Log lines={lines} empty={text.opening} />;
  return (
    <div class="frame" data-hand-first={room?.handFirst || undefined}>
      <header class={yourTurn ? "status-bar your-turn" : "status-bar"}>
        <h1 class="visually-hidden">{title}</h1>
        {room ? (
          <Button kind="quiet" icon={sofa} label={text.room} onClick={room.back} />
        ) : (
          <a class="button quiet" href="/" aria-label={text.home}>
            <img src="/icon.svg" alt="" width="28" height="28" />
          </a>
        )}
        <p class="status-line" role="status">
          <Named text={status} names={props.names} />
        </p>
        <div class="tools">{props.tools}</div>
      </header>
      <main class="stage">
        {props.banners}
        <section class="board" aria-label={text.board} onClickCapture={props.onTouch}>
          {props.children}
        </section>
        <Bubbles lines={lines} />
      </main>
      <aside class="side" aria-label={text.side}>
        {props.players}
        <div class="side-log">
          {!logOpen && log}
          {!logOpen && chat}
        </div>
        {props.prompt}
        <button type="button" class="ticker" onClick={() => setLogOpen(true)}>
          <Icon shape={bubble} label={logTitle.value} />
          <span>{last ? <LogLine line={last} /> : text.opening}</span>
        </button>
        {props.reactions && <div class="ticker-end">{props.reactions}</div>}
        <div class="visually-hidden" role="log">
          {lines.slice(-ANNOUNCED).map((line) => (
            <p key={line.id}>
              <LogLine line={line} />
            </p>
          ))}
        </div>
      </aside>
      {logOpen && (
        <Dialog
          title={logTitle.value}
          size="side"
          class="log-sheet"
          onClose={() => setLogOpen(false)}
        >
          {props.urgent}
          {log}
          {chat}
        </Dialog>
      )}
    </div>
  );
}
