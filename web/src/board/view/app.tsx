// The page as a whole: its heading, tabs and notices, and the keys that belong to no button.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { Picture } from "../../ui/art";
import { Button } from "../../ui/button";
import { isForField, shortcutName } from "../../ui/keys";
import { playerName } from "../../ui/names";
import { Tray } from "../../ui/tray";
import { listing, phrase, phraseIn, plural } from "../../ui/words";
import type { Controller } from "../state/controller";
import type { Trouble } from "../state/engine";
import type { Keeper } from "../state/keeper";
import { moverOf, passing } from "../state/replay";
import { engineMoves, isUnsaved, lineOf } from "../state/session";
import { faultsOf } from "../state/setup";
import { AnalysisPanel } from "./analysis";
import { backToFile, downloadLine, putOnBoard, save } from "./files";
import { Help } from "./help";
import { Menu } from "./menu";
import { Arrows } from "./moves";
import { NewGameDialog } from "./newgame";
import { PlayPanel, showsRecord, you } from "./play";
import { Primer } from "./reason";
import { ReviewPanel } from "./review";
import { Seats } from "./seats";
import { SetupPanel } from "./setup";
import { cellElement, playableCells, Stage } from "./stage";
import { keptText, winnerText } from "./words";

const PANELS = { play: PlayPanel, analysis: AnalysisPanel, review: ReviewPanel, setup: SetupPanel };

function turnText(board: Controller): string {
  const { game, session } = board;
  const player = playerName(moverOf(game));
  const person = session.mode === "play" ? you(board) : undefined;
  if (faultsOf(session.study).length) return phrase("The table is not ready");
  if (game.mover === undefined) return winnerText(game, person);
  if (moverOf(game) === person) return phrase("Your turn, {player}", { player });
  const thinks = session.mode === "play" && session.playing && engineMoves(session, game);
  if (thinks && !board.engine.trouble) return phrase("{player} is thinking…", { player });
  return phrase("{player} to play", { player });
}

/** Who has had to pass: now, or before the latest move. */
function passText({ history }: Controller): string {
  const passed = [...new Set(history.slice(-2).flatMap(passing))];
  if (!passed.length || history.at(-1)!.mover === undefined) return "";
  const players = listing(passed.map(playerName));
  return plural("{players} had to pass.", "{players} both had to pass.", passed.length, {
    players,
  });
}

function Header({ board }: { board: Controller }) {
  const { game, session } = board;
  const title = session.study.title || board.data.live?.name || "";
  useLayoutEffect(() => {
    document.title = title || "hexsolve";
  }, [title]);
  const passes = passText(board);
  // A review tells of the move that was made, and not of whose turn came next.
  const told = game.mover !== undefined && !board.screen.retry ? board.reviewed : undefined;
  const status = told
    ? phrase("Move {n} of {total}", { n: told.number, total: lineOf(session).length })
    : turnText(board);
  return (
    <header id="masthead">
      <Button
        id="open-menu"
        icon="menu"
        label={phrase("Menu")}
        keys="M"
        onPress={() => board.open("menu")}
      />
      <div aria-live="polite">
        <h1 id="status">
          {game.mover !== undefined && <Picture name={told?.colour ?? moverOf(game)} />}
          <span>{status}</span>
        </h1>
        <p id={passes ? "passes" : "title"}>{passes || title}</p>
      </div>
      <Button
        id="open-help"
        icon="help"
        label={phrase("How to play")}
        keys="?"
        onPress={() => board.open("help")}
      />
      <Button
        id="save"
        icon="save"
        class={isUnsaved(session, [lineOf(session)]) ? "unsaved" : ""}
        label={phrase("Save")}
        keys="Control+S"
        onPress={() => save(board)}
      >
        <span>{phrase("Save")}</span>
      </Button>
    </header>
  );
}

function troubleText(trouble: Trouble, keeper: Keeper): string {
  switch (trouble.kind) {
    case "server":
      if (keeper.isAtRisk) {
        return phrase(
          "The server has stopped, and lacks your last moves. Download the game to be safe.",
        );
      }
      return keeper.isStranded
        ? phrase(
            "The server has stopped. Your last moves wait in this browser: run hexsolve serve again to go on.",
          )
        : phrase("The server has stopped. Your game is kept: run hexsolve serve again to go on.");
    case "worker":
      return phrase("The engine stopped unexpectedly. No move is lost.");
    case "busy":
      return phrase("Another tab or phone has taken the engine.");
    case "refused":
      return phrase("The engine could not answer: {cause}", { cause: trouble.cause });
  }
}

function Notice({ board }: { board: Controller }) {
  const { notice, engine, keeper } = board;
  const bar = (
    id: string,
    text: string,
    action: string,
    act: () => void,
    more?: ComponentChildren,
  ) => (
    <div id={id} class="bar notice" role="alert">
      <span>{text}</span>
      <Button primary onPress={act}>
        {action}
      </Button>
      {more}
    </div>
  );
  const download = [phrase("Download"), () => downloadLine(board)] as const;
  if (engine.trouble) {
    const text = troubleText(engine.trouble, keeper);
    if (engine.trouble.kind === "server") return bar("trouble", text, ...download);
    return bar("trouble", text, phrase("Ask again"), () => engine.askAgain());
  }
  if (keeper.isStranded) {
    return bar(
      "trouble",
      phrase("The server cannot keep this game for its next run."),
      ...download,
    );
  }
  function dismiss() {
    board.notice = undefined;
    board.show({});
  }
  const close = <Button icon="close" label={phrase("Close")} onPress={dismiss} />;
  if (notice === "resumed") {
    const text = phrase("This is where you left off, not the game in the file.");
    return bar("resumed", text, phrase("Back to the file"), () => backToFile(board), close);
  }
  if (!notice) return null;
  const text = phrase("You have earlier work here: {game}", { game: keptText(notice) });
  return bar("offer", text, phrase("Open"), () => putOnBoard(board, notice.session, notice), close);
}

function Held({ board }: { board: Controller }) {
  const { faces, held } = board.holding;
  return (
    <div class="held-tiles">
      <Button
        id="turn-left"
        icon="turn-left"
        label={phrase("Turn left")}
        keys="Shift+R"
        onPress={() => board.turn(-1)}
      />
      <Tray
        counts={board.tray}
        faces={faces}
        held={board.erasing ? undefined : held}
        onPick={(kind) => board.pick(kind)}
        onDrop={(kind, cell) => {
          board.pick(kind, true);
          board.press(cell);
        }}
      />
      <Button
        id="turn-right"
        icon="turn-right"
        label={phrase("Turn right")}
        keys="R"
        onPress={() => board.turn(1)}
      />
    </div>
  );
}

function Tabs({ board }: { board: Controller }) {
  const names = {
    play: phraseIn("tab", "Play"),
    analysis: phraseIn("tab", "Analyse"),
    review: phraseIn("tab", "Review"),
    setup: phraseIn("tab", "Set up"),
  };
  return (
    <nav id="tabs">
      {board.modes.map((mode) => (
        <button
          id={`tab-${mode}`}
          aria-pressed={mode === board.session.mode}
          onClick={() => board.switchTo(mode)}
        >
          {names[mode]}
        </button>
      ))}
    </nav>
  );
}

function onKeyDown(board: Controller, event: KeyboardEvent): void {
  if (event.altKey || isForField(event) || document.querySelector("dialog[open]")) return;
  const name = shortcutName(event);
  const here = document.activeElement?.getAttribute("data-cell") ?? board.screen.ways?.cell;
  if (name === "Escape") board.show({ ways: undefined, sentence: undefined });
  else if (["Delete", "Backspace"].includes(name) && here) board.setTile(here, undefined);
  else if (name === "C") {
    const cells = playableCells(board);
    const cursor = cells[(cells.indexOf(here ?? "") + 1) % cells.length];
    board.show({ ways: undefined, cursor });
    if (cursor) cellElement(cursor)?.focus();
  }
}

/**
 * The second half of a double click counts only where it meets what the first half did, and that
 * laid no tile. Otherwise it would press whatever has just come under the pointer.
 */
function doubleClickGuard(board: Controller) {
  let first = { target: "", layings: 0 };
  return (event: MouseEvent) => {
    const control = (event.target as Element).closest("button, [data-cell]");
    const target =
      control?.getAttribute("data-cell") ?? (control?.id || control?.textContent || "");
    if (event.detail < 2) first = { target, layings: board.layings };
    else if (target !== first.target || board.layings !== first.layings) event.stopPropagation();
  };
}

export function App({ board }: { board: Controller }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  board.onChange = redraw;
  const { session, dialog, screen } = board;
  useLayoutEffect(() => {
    addEventListener("keydown", (event) => onKeyDown(board, event));
    addEventListener("click", doubleClickGuard(board), { capture: true });
    addEventListener("resize", () => redraw());
  }, []);
  // With a server to keep the work, it does not matter that the browser will not.
  useLayoutEffect(() => {
    document.body.classList.toggle("at-risk", board.keeper.isAtRisk);
  });
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    sheet.current!.scrollTo(0, 0);
  }, [session.mode, board.games, board.reviewed?.why, Boolean(screen.retry)]);

  const Panel = PANELS[session.mode];
  const hasArrows = showsRecord(board) && session.mode !== "setup";
  const laysTiles = session.mode !== "review" || Boolean(screen.retry);
  return (
    <div id="board" data-mode={session.mode} data-hint={typeof screen.hint === "object"}>
      <Header board={board} />
      <div id="notices">
        <Notice board={board} />
      </div>
      <Seats board={board} />
      <Stage board={board} />
      <div id="controls" class={laysTiles ? (hasArrows ? "crowded" : "") : "arrows-only"}>
        {laysTiles && <Held board={board} />}
        {hasArrows && <Arrows board={board} />}
      </div>
      <Tabs board={board} />
      <main id="sheet" ref={sheet}>
        <Panel board={board} />
      </main>
      {dialog === "menu" && <Menu board={board} />}
      {dialog === "new" && <NewGameDialog board={board} />}
      {dialog === "help" && <Help board={board} />}
      {typeof dialog === "object" && <Primer board={board} first={dialog.idea} />}
    </div>
  );
}
