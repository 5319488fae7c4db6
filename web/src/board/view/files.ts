// Saving a line, into the server's file or as a download; and putting another game on the board.

import { ask } from "../../ui/dialog";
import { download } from "../../ui/download";
import { phrase, plural } from "../../ui/words";
import type { Controller } from "../state/controller";
import { request } from "../state/engine";
import { downloadName, gameFile, readGameFile } from "../state/gamefile";
import { isUnsaved, lineOf, type Session } from "../state/session";
import { faultsOf } from "../state/setup";
import type { Kept } from "../state/stored";
import { fingerprint, type Line, mainLine, passesThrough, type Study } from "../state/study";

const CONFLICT = 409;
const MOST_BYTES = 1_000_000;

export const confirmed = (title: string, text: string, yes: string) =>
  ask(title, text, [
    { label: phrase("Cancel"), value: false },
    { label: yes, value: true, primary: true },
  ]);

/** Whether what is shown can be a game file. If not, the user is told why. */
function canSave(board: Controller): boolean {
  const typed = document.activeElement;
  if (typed instanceof HTMLInputElement && !typed.reportValidity()) return false;
  const [fault] = faultsOf(board.session.study);
  if (fault) board.tell(fault, "bad");
  return !fault;
}

export function downloadLine(board: Controller, line = lineOf(board.session)): void {
  if (!canSave(board)) return;
  const { study, saved } = board.session;
  const name = downloadName(study, line, board.data.live?.name);
  download(name, gameFile(study, line));
  board.set({ saved: [...new Set([...saved, fingerprint(study, line)])] });
  board.tell(phrase("Saved to your downloads as {name}.", { name }), "good");
}

/** A file holds one line, so with a variation on show the user says which. */
async function lineToSave(session: Session): Promise<Line | undefined> {
  const [game, shown] = [mainLine(session.study), lineOf(session)];
  if (shown === game) return game;
  const text = phrase("A file holds one line of play, and a variation is on show.");
  return ask(phrase("Save the game or the variation?"), text, [
    {
      label: plural("The variation: {n} move", "The variation: {n} moves", shown.length),
      value: shown,
    },
    {
      label: plural("The game: {n} move", "The game: {n} moves", game.length),
      value: game,
      primary: true,
    },
  ]);
}

/** Whether saving would take tiles or moves out of the file. */
function wouldReplace(file: Study, study: Study, line: Line): boolean {
  const tiles = new Map(study.start.board);
  const keepsTiles = file.start.board.every(([cell, face]) => tiles.get(cell) === face);
  return !keepsTiles || !passesThrough(line, mainLine(file));
}

async function saveInFile(board: Controller, name: string, line: Line, overwrite = false) {
  const { study } = board.session;
  const body = { game: gameFile(study, line), revision: board.file.revision, overwrite };
  const response = await request("save", body);
  if (!response) {
    board.engine.note({ kind: "server" });
    return downloadLine(board, line);
  }
  const reply: { revision: string; error: { message: string } } = await response.json();
  if (response.ok) {
    board.file = { study: { ...study, lines: [line] }, revision: reply.revision };
    board.notice = undefined;
    board.set({ saved: [fingerprint(study, line)] });
    board.tell(phrase("Saved in {name}.", { name }), "good");
  } else if (response.status === CONFLICT) {
    const text = phrase("{name} has changed since this page read it.", { name });
    if (await confirmed(phrase("Replace the file?"), text, phrase("Replace"))) {
      await saveInFile(board, name, line, true);
    }
  } else {
    const title = phrase("{name} could not be saved", { name });
    if (await confirmed(title, reply.error.message, phrase("Download"))) downloadLine(board, line);
  }
}

let isSaving = false;

export async function save(board: Controller): Promise<void> {
  if (isSaving || !canSave(board)) return;
  isSaving = true;
  try {
    const line = await lineToSave(board.session);
    const name = board.data.live?.name;
    if (!line) return;
    if (!name) return downloadLine(board, line);
    const text = phrase(
      "{name} holds moves or tiles that this game does not. To keep both, download this one from the menu.",
      { name },
    );
    const isSafe = !wouldReplace(board.file.study, board.session.study, line);
    if (isSafe || (await confirmed(phrase("Replace the file?"), text, phrase("Replace")))) {
      await saveInFile(board, name, line);
    }
  } finally {
    isSaving = false;
  }
}

/** The game on the board is kept. Where nothing can be, the user is asked. */
export async function putOnBoard(board: Controller, session: Session, kept?: Kept): Promise<void> {
  if (board.keeper.isAtRisk && isUnsaved(board.session)) {
    const text = phrase("The game on the board is not saved, and this browser cannot keep it.");
    if (!(await confirmed(phrase("Leave this game?"), text, phrase("Leave it")))) return;
  }
  board.replace(session, kept);
}

export const backToFile = (board: Controller) =>
  putOnBoard(board, { ...board.sessionOf(board.file.study), seats: board.session.seats });

/** The game in a file, or why there is none. */
async function studyIn(board: Controller, file: File): Promise<Study | string> {
  if (file.size > MOST_BYTES) return phrase("It is too large to be a game.");
  const response = board.data.live && (await request("open", file));
  if (!response) {
    return (
      readGameFile(await file.text()) ??
      phrase(
        "This page opens games that a board saved. Open other files with “hexsolve edit FILE”.",
      )
    );
  }
  const { study, error } = await response.json();
  return study ?? [error.where, error.message].filter(Boolean).join(": ");
}

export async function openFile(board: Controller, file: File): Promise<void> {
  const found = await studyIn(board, file);
  if (typeof found !== "string") return putOnBoard(board, board.sessionOf(found));
  const title = phrase("{name} could not be opened", { name: file.name });
  await ask(title, found, [{ label: phrase("Close"), value: true, primary: true }]);
}
