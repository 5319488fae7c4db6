import assert from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import type { Controller } from "../../src/board/state/controller";
import type { Advice, Review } from "../../src/board/state/data";
import { inPlay, shuffledDeal } from "../../src/board/state/deals";
import { downloadName, gameFile, readGameFile } from "../../src/board/state/gamefile";
import { gamesAlong, isLegal, legalPart, movesAfter } from "../../src/board/state/replay";
import { nextMistake, verdictOn, withReview } from "../../src/board/state/reviewing";
import * as sessions from "../../src/board/state/session";
import { faultsOf, withCount, withPlayers } from "../../src/board/state/setup";
import { contains, mainLine, type Study } from "../../src/board/state/study";
import { surroundings } from "../../src/rules/hexes";
import { KINDS, kindOf, type Tile } from "../../src/rules/tiles";
import { CASES, layFirst, newOrigin, newTab, newWorld, plain, reload } from "./world";
import { served, settled, visit, world } from "./world";

const { blank, middle } = CASES;
const names = (tiles: readonly Tile[]) => tiles.map(String).sort();
const startNew = (board: Controller, choices: Partial<sessions.NewGame> = {}) =>
  board.replace(sessions.newGame({ ...sessions.sameAgain(board.session), ...choices }));

beforeEach(newWorld);

describe("deals", () => {
  test("a record without hands has the deal and the moves that hexsolve finds", () => {
    for (const { study, stages } of CASES.assumed) {
      for (const { ply, hands, moves } of stages) {
        const path = mainLine(study).slice(0, ply);
        assert.deepEqual(gamesAlong(study, path).at(-1)!.hands, hands);
        assert.deepEqual(names(movesAfter(study, path)), names(moves));
      }
    }
  });

  test("a shuffle deals the whole box, in even hands that differ from deal to deal", () => {
    const players = ["red", "white", "blue"] as const;
    const deals = Array.from({ length: 30 }, () => shuffledDeal(players, { RWB: 20, RBW: 29 }));
    for (const hands of deals) {
      const start = { players, hands, board: [], turn: 0 };
      assert.deepEqual([inPlay(start, "RWB"), inPlay(start, "RBW")], [20, 29]);
      assert.deepEqual(
        hands.map((hand) => hand.RWB + hand.RBW),
        [17, 16, 16],
      );
    }
    assert.ok(new Set(deals.map((hands) => hands[0]!.RWB)).size > 1);
  });

  test("two people on one screen play the hands that were dealt", () => {
    const board = visit(served(blank));
    board.go(sessions.seatPeople(board.session, true));
    const dealt = board.game.hands;
    while (board.moves.length) {
      const hand = board.game.hands[board.game.mover!]!;
      assert.ok(board.moves.every(([, face]) => hand[kindOf(face)] > 0));
      layFirst(board, 1);
    }
    assert.deepEqual(board.history[0]!.hands, dealt);
  });

  test("a real table has people in every seat, and takes a tile that needs another deal", () => {
    const board = visit(served(blank));
    startNew(board, { deal: "real" });
    for (const tile of mainLine(CASES.assumed[0]!.study)) {
      assert.ok(names(board.moves).includes(String(tile)));
      board.lay(tile);
    }
    assert.ok(board.history[0]!.hands[0]!.RWB > 12);
    assert.equal(gameFile(board.session.study, board.path).players[0]!.hand, undefined);
  });
});

describe("play", () => {
  const recording = () => {
    const board = visit({ ...blank, study: { ...middle.study, lines: [[]] } });
    mainLine(middle.study).forEach((tile) => board.lay(tile));
    return board;
  };
  /** Another move than the game's, after which the later ones are legal or are not. */
  function correction(board: Controller, fits: boolean): Tile[] {
    const [{ study }, old] = [board.session, mainLine(board.session.study)];
    const lines = board.moves.map((tile) => [
      ...board.path,
      tile,
      ...old.slice(board.path.length + 1),
    ]);
    return lines.find(
      (line) => String(line) !== String(old) && (legalPart(study, line) === line) === fits,
    )!;
  }

  test("a slip that is mended two moves late is gone, and the later moves stay", () => {
    const board = recording();
    const slipped = board.session.study;
    board.step(-3);
    const mended = correction(board, true);
    board.lay(mended.at(-3)!);
    assert.deepEqual([board.session.study.lines, board.path], [[mended], mended]);
    board.undo();
    assert.deepEqual(board.session.study, slipped);
  });

  test("moves that a correction makes illegal are told of, and kept as a variation", () => {
    const board = recording();
    board.step(-16);
    const attempt = correction(board, false);
    board.lay(attempt[2]!);
    const { study } = board.session;
    assert.deepEqual(study.lines, [legalPart(study, attempt), mainLine(middle.study)]);
    assert.match(board.screen.message!.text, /no longer fit/);
  });

  test("under Analyse the same move is a variation, until it corrects the game", () => {
    const board = visit(middle);
    board.step(-3);
    const mended = correction(board, true);
    board.lay(mended.at(-3)!);
    assert.deepEqual(board.session.study.lines, [mainLine(middle.study), mended.slice(0, -2)]);
    board.mend();
    assert.deepEqual(board.session.study.lines, [mended]);
  });

  test("a take-back goes to the person's last turn, and a rematch lets the other start", () => {
    const board = visit(served(blank));
    for (let ply = 0; ply < 4; ply++) board.play(movesAfter(board.session.study, board.path)[0]!);
    assert.deepEqual(sessions.takeBack(board.session).study.lines, [board.path.slice(0, 2)]);
    const { study, seats, playing } = sessions.rematch(board.session);
    assert.deepEqual(
      [study.start.players, seats, playing],
      [["blue", "red"], board.session.seats, true],
    );
  });

  test("a cell where several tiles fit takes two presses, or one with a tile picked", () => {
    const board = visit(middle);
    const cell = board.moves.find(([at]) => board.facesAt(at).length > 1)![0];
    const faces = board.facesAt(cell);
    board.press(cell);
    board.turn(1);
    assert.equal(board.session.ply, 18);
    board.press(cell);
    assert.deepEqual(board.path.at(-1), [cell, faces[1]]);
    board.step(-1);
    board.pick(kindOf(faces[0]!));
    board.press(cell);
    assert.equal(kindOf(board.path[18]![1]), kindOf(faces[0]!));
  });

  test("a press on the advised move lays that move, whatever was held under Set up", () => {
    const board = visit(middle);
    const tile = board.moves.find(
      ([at, f]) => kindOf(f) === "RBW" && board.facesAt(at).length > 1,
    )!;
    board.switchTo("setup");
    board.pick("RWB");
    board.switchTo("play");
    board.show({ hint: { tile } as Advice });
    board.press(tile[0]);
    assert.deepEqual(board.path.at(-1), tile);
  });
});

describe("set up", () => {
  function copied(players = blank.study.start.players): Controller {
    const board = visit(blank);
    board.switchTo("setup");
    board.startFrom(withPlayers(board.session.study, board.game, players));
    for (const [cell, face] of mainLine(middle.study).slice(0, 11).reverse())
      board.setTile(cell, face);
    return board;
  }
  const totals = ({ start }: Study) => [inPlay(start, "RWB"), inPlay(start, "RBW")];

  test("one counted hand leaves the others a guess, which share what is left", () => {
    for (const players of [
      ["red", "blue"],
      ["red", "white", "blue"],
    ] as const) {
      let { study } = copied(players).session;
      const sizes = study.start.hands.map((hand) => hand.RWB + hand.RBW);
      study = withCount(withCount(study, [], "red", "RWB", 3)!, [], "red", "RBW", -3)!;
      assert.deepEqual([study.assumed, study.counted, totals(study)], [true, ["red"], [24, 24]]);
      assert.equal(study.start.hands[0]!.RWB + study.start.hands[0]!.RBW, sizes[0]);
      assert.deepEqual(faultsOf(study), []);
      assert.equal(gameFile(study, []).hands_assumed, true);
    }
  });

  test("hands that are all counted are stated, and must fit the box", () => {
    let { study } = copied().session;
    study = withCount(withCount(study, [], "red", "RWB", 0)!, [], "blue", "RWB", 0)!;
    assert.equal(gameFile(study, []).hands_assumed, undefined);
    study = withCount(withCount(study, [], "blue", "RWB", 2)!, [], "blue", "RBW", -2)!;
    assert.match(faultsOf(study).join(), /2 tiles too many/);
  });

  test("a count that contradicts the moves is refused, and a faulty table cannot be left", () => {
    assert.equal(withCount(middle.study, [], "blue", "B", -1), undefined);
    const board = copied();
    board.press("0,0");
    board.switchTo("analysis");
    assert.equal(board.session.mode, "setup");
  });
});

describe("files", () => {
  test("a game is written as hexsolve writes it, and read back", () => {
    for (const { file, study } of CASES.files) {
      const moves = file.moves!.filter((move) => move !== "pass");
      assert.deepEqual(gameFile(study, mainLine(study)), { ...file, moves });
      assert.deepEqual(readGameFile(JSON.stringify(file)), study);
    }
  });

  test("what is no legal game is not read", () => {
    const { file } = CASES.files[0]!;
    const slips = [{ moves: file.moves!.slice(1) }, { players: [] }, { format: "x" }, { title: 3 }];
    for (const text of ["", "null", "[]", ...slips.map((s) => JSON.stringify({ ...file, ...s }))]) {
      assert.equal(readGameFile(text), undefined);
    }
  });

  test("a download is named after the title, and a variation after its first move", () => {
    const study = { ...middle.study, title: "Chez Mémé / 2" };
    assert.equal(downloadName(study, mainLine(study), null), "chez-mémé-2.json");
    const untitled = { ...study, title: "" };
    assert.equal(
      downloadName(untitled, mainLine(study).slice(0, 4), "g.txt"),
      "g-variation-5.json",
    );
  });
});

describe("another try at a mistake", () => {
  const [played, good, other] = mainLine(middle.study) as [Tile, Tile, Tile];
  const review = {
    worst: { red: [7, 3] },
    verdicts: { 7: { [String(good)]: "good" } },
  } as unknown as Review;

  test("only the review's own verdict counts", () => {
    const verdicts = [played, good, other].map((tile) => verdictOn(review, 7, played, tile));
    assert.deepEqual(verdicts, ["same", "good", "unjudged"]);
    assert.equal(verdictOn({ ...review, verdicts: null }, 7, played, good), "waiting");
  });

  test("the mistakes come to an end", () => {
    const after = (number: number) => nextMistake(review, { colour: "red", number } as never);
    assert.deepEqual([after(7), after(3)], [3, undefined]);
  });
});

describe("what is kept", () => {
  test("all that the two releases stored opens whole, and moves on to a server", async () => {
    for (const { page, storage, saved } of CASES.stored) {
      newWorld();
      const rubbish = { "hexsolve/0123456789abcdef": "{}", "hexsolve/board/1": "[", other: "1" };
      Object.assign(localStorage, storage, rubbish);
      const board = visit(page);
      assert.ok(typeof board.notice === "object");
      const { session } = board.notice;
      const file = gameFile(session.study, sessions.lineOf(session));
      assert.deepEqual(
        { ...readGameFile(JSON.stringify(file)), assumed: 0 },
        { ...saved, assumed: 0 },
      );

      visit(served(page));
      await settled();
      newOrigin();
      const later = visit(served(page)).notice;
      assert.deepEqual(typeof later === "object" && later.session.study, plain(session.study));
    }
  });

  test("seats, variations and the review outlast a save and another port", async () => {
    const board = visit(served(middle, "before"));
    board.set({ seats: { ...board.session.seats, blue: "beginner" } });
    board.set(withReview(board.data, board.session, { moves: [] } as unknown as Review));
    board.step(-2);
    board.lay(board.moves.at(-1)!);
    board.file = { study: middle.study, revision: "after" };
    board.switchTo("play");
    await settled();
    newOrigin();
    assert.deepEqual(visit(served(middle, "after")).session, plain(board.session));
    assert.equal(world.shelf.size, 1);
  });

  test("a file that another program changed is shown, and the work on it is offered", async () => {
    const board = visit(served(middle, "before"));
    layFirst(board, 2);
    await settled();
    const { session, notice } = visit(served(middle, "changed"));
    assert.deepEqual(session.study, middle.study);
    assert.deepEqual(typeof notice === "object" && notice.session, plain(board.session));
  });

  test("moves that a stopped server missed reach its next run", async () => {
    const board = visit(served(middle));
    world.isServerUp = false;
    layFirst(board, 3);
    await settled();
    assert.ok(board.keeper.isStranded);
    world.isServerUp = true;
    visit(served(middle));
    await settled();
    newOrigin();
    assert.deepEqual(visit(served(middle)).path, board.path);
  });

  test("storage that fills up keeps what it had, and the board knows the risk", () => {
    const board = visit(blank);
    layFirst(board, 2);
    world.isFull = true;
    layFirst(board, 1);
    assert.ok(board.keeper.isAtRisk);
    assert.equal(JSON.parse(Object.values(localStorage)[0]).session.ply, 2);
    world.isFull = false;
    layFirst(board, 1);
    assert.deepEqual([board.keeper.isAtRisk, Object.keys(localStorage).length], [false, 1]);
  });

  for (const isLive of [false, true]) {
    test(`a random walk in two tabs loses no work, ${isLive ? "with" : "without"} a server`, async () => {
      for (let seed = 1; seed <= Number(process.env.WALKS ?? 6); seed++) await wander(seed, isLive);
    });
  }
});

async function wander(seed: number, isLive: boolean): Promise<void> {
  newWorld();
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const any = <T>(items: readonly T[]) => items[random(items.length)]!;
  const page = () => (isLive ? served(middle) : middle);
  const tabs = [visit(page())];
  /** What the tabs had on the board when they went on to another game. */
  const left: Study[] = [];
  const actions: ((board: Controller) => unknown)[] = [
    ...Array(8).fill((b: Controller) => b.moves.length && b.lay(any(b.moves))),
    (b) => b.press(any(surroundings(b.game.board.keys()))),
    (b) => b.pick(any(KINDS.filter((kind) => kind in b.tray))),
    (b) => b.turn(1),
    (b) => b.step(random(7) - 4),
    (b) => b.switchTo(any(b.modes)),
    (b) => b.undo(),
    (b) => b.session.line && b.mend(),
    (b) => sessions.lastChoice(b.session) >= 0 && b.go(sessions.takeBack(b.session)),
    (b) => {
      if (sessions.isUnsaved(b.session)) left.push(b.session.study);
      startNew(b, { deal: any(["even", "real"] as const) });
    },
  ];
  for (let step = 0; step < 120; step++) {
    const index = random(tabs.length);
    const board = tabs[index]!;
    const before = board.session;
    any(actions)(board);
    await settled();
    assert.ok(isLegal(board.session.study));
    if (board.session === before || random(4)) continue;
    // A reload, a second tab, or a new run on another port goes on from the last change.
    const way = random(3);
    if (way === 2 && isLive) newOrigin();
    else if (way) newTab();
    const next = way ? visit(page()) : reload(page());
    assert.deepEqual(next.session, plain(board.session));
    tabs[way === 1 && tabs.length < 2 ? 1 : index] = next;
  }
  const last = visit(page());
  const kept = [last.session, ...(await last.keeper.others(last.session)).map((k) => k.session)];
  const shown = tabs
    .filter((tab) => sessions.isUnsaved(tab.session))
    .map((tab) => tab.session.study);
  assert.ok(left.length > 0);
  for (const study of [...left, ...shown]) assert.ok(kept.some((k) => contains(k.study, study)));
}
