// The game as a whole: its files, its title and scoring, and the other games that are kept.

import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { phrase } from "../../ui/words";
import type { Controller } from "../state/controller";
import type { Kept } from "../state/stored";
import { tileCount } from "../state/study";
import { Check, ScoringField } from "./fields";
import { backToFile, confirmed, downloadLine, openFile, putOnBoard, save } from "./files";
import { keptText } from "./words";

function KeptGames({ board }: { board: Controller }) {
  const [games, setGames] = useState<Kept[]>([]);
  const refresh = () => void board.keeper.others(board.session).then(setGames);
  useEffect(refresh, []);
  function open(kept: Kept) {
    board.open();
    void putOnBoard(board, kept.session, kept);
  }
  async function remove(kept: Kept) {
    if (!(await confirmed(phrase("Delete this game for good?"), keptText(kept), phrase("Delete"))))
      return;
    await board.keeper.delete(kept);
    if (typeof board.notice === "object" && board.notice.id === kept.id) board.notice = undefined;
    refresh();
  }
  if (!games.length) return null;
  return (
    <section id="kept">
      <h3>{phrase("Earlier games")}</h3>
      {games.map((kept) => (
        <div key={kept.id} class="bar">
          <span>{keptText(kept)}</span>
          <Button class="open" onPress={() => open(kept)}>
            {phrase("Open")}
          </Button>
          <Button
            class="delete"
            icon="close"
            label={phrase("Delete")}
            onPress={() => remove(kept)}
          />
        </div>
      ))}
    </section>
  );
}

export function Menu({ board }: { board: Controller }) {
  const { session } = board;
  const { study, show } = session;
  const chooser = useRef<HTMLInputElement>(null);
  const closing = (act: (board: Controller) => unknown) => () => {
    board.open();
    act(board);
  };
  return (
    <Dialog id="menu" title={phrase("Menu")} onClose={() => board.open()}>
      <div class="commands">
        <Button id="new-game" icon="plus" primary onPress={() => board.open("new")}>
          {phrase("New game")}
        </Button>
        <Button id="open-file" icon="open" onPress={() => chooser.current!.click()}>
          {phrase("Open a file")}
        </Button>
        <Button icon="check" keys="Control+S" onPress={closing(save)}>
          {phrase("Save")}
        </Button>
        <Button id="download" icon="save" onPress={closing(downloadLine)}>
          {phrase("Download this line")}
        </Button>
        <Button id="open-primer" icon="hint" onPress={() => board.open({ idea: "" })}>
          {phrase("How to win")}
        </Button>
        {tileCount(board.file.study) > 0 && (
          <Button id="restart" icon="undo" onPress={closing(backToFile)}>
            {phrase("Back to the file")}
          </Button>
        )}
      </div>
      <input
        id="file"
        ref={chooser}
        type="file"
        hidden
        onChange={(event) => {
          const file = event.currentTarget.files?.[0];
          if (file) closing(() => openFile(board, file))();
        }}
      />
      <label class="field">
        <span>{phrase("Title")}</span>
        <input
          id="game-title"
          maxLength={200}
          value={study.title}
          onInput={(event) => board.set({ study: { ...study, title: event.currentTarget.value } })}
        />
      </label>
      <ScoringField
        id="scoring"
        value={study.scoring}
        onChange={(scoring) => board.go({ ...session, study: { ...study, scoring } })}
      />
      <Check
        id="show-coordinates"
        label={phrase("Show coordinates")}
        value={show.coordinates}
        onChange={(coordinates) => board.set({ show: { ...show, coordinates } })}
      />
      <KeptGames board={board} />
    </Dialog>
  );
}
