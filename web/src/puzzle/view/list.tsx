// All the puzzles with how far each has come, and the end of the pack.

import { Confetti, Picture } from "../../ui/art";
import { Button, Icon, type IconName } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { phrase, plural } from "../../ui/words";
import type { Pack } from "../state/data";
import { isDone, type Progress, type Standing } from "../state/visit";
import type { Controls } from "./controls";

type Badge = Exclude<Standing, "new"> | "hinted";

const ICONS: Record<Badge, IconName> = {
  started: { path: "M5 12h.1M12 12h.1M19 12h.1" },
  wrong: "close",
  answered: { path: "M4 20l1-5L16 4l4 4L9 19z" },
  solved: "check",
  hinted: "hint",
};

const badgeName = (badge: Badge): string =>
  ({
    started: phrase("Started"),
    wrong: phrase("Not right yet"),
    answered: phrase("Answered"),
    solved: phrase("Solved"),
    hinted: phrase("Solved with hints"),
  })[badge];

function badgeOf({ standing, work }: Progress): Badge | undefined {
  if (standing === "solved" && work?.hints) return "hinted";
  return standing === "new" ? undefined : standing;
}

export function tallyText({ mode, puzzles }: Pack, n: number): string {
  const total = puzzles.length;
  if (mode === "test")
    return plural("{n} of {total} answered", "{n} of {total} answered", n, { total });
  return plural("{n} of {total} done", "{n} of {total} done", n, { total });
}

export function ListSheet({ visit, update, show }: Controls) {
  const { pack, book } = visit;
  const progress = pack.puzzles.map((puzzle) => visit.progress(puzzle));
  const badges = progress.map(badgeOf);
  const choose = (index: number) => {
    update(() => visit.open(index));
    show();
  };
  return (
    <Dialog id="list" title={pack.title} onClose={() => show()}>
      <p class="legend">
        <b>{tallyText(pack, progress.filter(isDone).length)}</b>
        {[...new Set(badges)].sort().map(
          (badge) =>
            badge && (
              <span>
                <Icon name={ICONS[badge]} />
                {badgeName(badge)}
              </span>
            ),
        )}
      </p>
      <div id="choices">
        {pack.puzzles.map(({ number, name, grade }, index) => {
          const badge = badges[index];
          return (
            <button
              class={badge}
              aria-label={[number, name, grade, badge && badgeName(badge)]
                .filter(Boolean)
                .join(", ")}
              aria-current={index === visit.index}
              autofocus={index === visit.index}
              onClick={() => choose(index)}
            >
              {number}
              {badge ? <Icon name={ICONS[badge]} /> : <small>{grade}</small>}
            </button>
          );
        })}
      </div>
      {book.earlierAnswers().length > 0 && (
        <Button id="show-earlier" onPress={() => show("earlier")}>
          {phrase("Answers to earlier puzzles")}
        </Button>
      )}
    </Dialog>
  );
}

export function ResultSheet({ visit, update, show }: Controls) {
  const { puzzles, mode } = visit.pack;
  const progress = puzzles.map((puzzle) => visit.progress(puzzle));
  const isSolved = progress.every(({ standing }) => standing === "solved");
  const unhinted = progress.filter(({ work }) => !work?.hints).length;
  const playAgain = () => {
    update(() => visit.playAgain());
    show();
  };
  return (
    <Dialog
      id="result"
      title={isSolved ? phrase("Hooray!") : phrase("All done")}
      onClose={() => show()}
    >
      <p class="trophy">
        {["red", "white", "blue"].map((colour) => (
          <Picture name={`hexagon-${colour}`} />
        ))}
      </p>
      <p class="headline">
        {isSolved
          ? plural("You solved the puzzle!", "You solved all {n} puzzles!", puzzles.length)
          : phrase("Every puzzle has an answer. Hand them in when you are ready.")}
      </p>
      {isSolved && mode === "practice" && (
        <p>{phrase("Without a hint: {n} of {total}", { n: unhinted, total: puzzles.length })}</p>
      )}
      <div class="actions">
        {isSolved && (
          <Button id="play-again" icon="play" onPress={playAgain}>
            {phrase("Play again")}
          </Button>
        )}
        <Button primary icon="share" onPress={() => show("hand in")}>
          {phrase("Hand in")}
        </Button>
      </div>
      {isSolved && <Confetti />}
    </Dialog>
  );
}
