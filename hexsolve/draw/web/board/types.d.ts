// The shapes of the board's data, and what it uses of the scripts that every page shares.

type Cell = string;
type Face = string;
type Colour = string;
type Tile = [cell: Cell, face: Face];
type Line = Tile[];
type Point = [x: number, y: number];
type Board = Map<Cell, Face>;
/** How many there are of each kind of tile. */
type Hand = Record<string, number>;
type Hexagon = { colour: Colour; cells: Cell[] };
type Threat = Hexagon & { at: Cell; blocks: Tile[] };
type Child = Node | string | false | undefined;
type Attributes = Record<string, unknown>;
type ModeName = "play" | "analysis" | "review" | "setup";

interface Start {
  players: Colour[];
  hands: Hand[];
  board: Tile[];
  turn: number;
}

interface Study {
  title: string;
  box: Hand;
  scoring: string;
  /** Whether the hands are a guess, which gives way if a line needs another deal. */
  assumed: boolean;
  start: Start;
  lines: Line[];
}

interface Position extends Omit<Start, "board"> {
  board: Board;
  scoring: string;
  /** Which of the study's deals this is. */
  deal: number;
  /** The seat that lays the next tile; none when the game is over. */
  mover: number | undefined;
}

/** One table of a line, under every deal that allows the line so far. */
interface Step {
  board: Board;
  /** What each seat could lay, if it held every kind of tile. */
  fits: Tile[][];
  games: Position[];
  next: Map<string, Step>;
}

type Moment = { study: Study; line: Line; ply: number };

interface Draft {
  version: number;
  /** The key of the game that the page was opened with. */
  file: string;
  time: number;
  study: Study;
  line: number;
  ply: number;
  mode?: ModeName;
  seats?: Record<Colour, string>;
}

type StoredDraft = Draft & { key: string };
/** `basis` is the fingerprint of the file, when the tab holds nothing unsaved. */
type TabState = StoredDraft & { playing: boolean; downloaded: string[]; basis?: string };

interface Valued {
  lead: number;
  bonus: number;
  exact: boolean;
  outcome: "win" | "draw" | "loss" | "unknown";
  chance: number;
}

type Advice = Valued & { tile: Tile };
type Bounds = [low: number, high: number];

interface Analysis {
  moves?: Advice[];
  depth?: number;
  nodes?: number;
  maxima?: Record<"max" | "ceiling", Record<Colour, Bounds | undefined>>;
  /** Whether a proof holds for the other deals that fit, in words. */
  deals?: string;
  done?: boolean;
}

interface Remark {
  text: string;
  proved: boolean;
  hexagons: Hexagon[];
  better: Tile[];
  /** Whether `better` is every move that is as good as any. */
  allBetter: boolean;
  instead: Tile[];
}

interface ReviewedMove {
  number: number;
  colour: Colour;
  mark: string;
  outlook: string;
  /** Whether the outlook's result is proved. */
  proved: boolean;
  chance: number | null;
  remarks: Remark[];
}

type CurvePoint = [number: number, chance: number, proved: boolean];

interface Review {
  moves: ReviewedMove[];
  worst: Record<Colour, number[]>;
  curves: Record<Colour, CurvePoint[]>;
  caveats: string[];
}

type Verdict = { kind: "good" | "worse" | "same" | "unknown"; outlook?: Valued };
type Retry = { key: string; number: number; tile?: Tile; verdict?: Verdict; revealed?: boolean };

/** A request to the engine, and what to do with each of its answers. */
interface Wish {
  route: string;
  body: unknown;
  take(answer: object): void;
  finish?(): void;
}

type Reply = { answer?: object; error?: { message: string }; end?: "done" | "cancelled" | "died" };
type Trouble = { kind: "server" | "worker" | "busy" | "refused"; message?: string };

/** What a tab of the board does. The optional parts replace the usual way to lay a tile. */
interface Mode {
  moves(): Tile[];
  lay(tile: Tile): void;
  marks(game: Position): Element[];
  draw(game: Position): void;
  advice?(): Advice[];
  wish?(game: Position): Wish | undefined;
  tray?(game: Position): Hand;
  press?: (cell: Cell) => void;
  erase?: (cell: Cell) => void;
  preview?: (cell: Cell) => Face | undefined;
  /** How far from the table a cell can be pressed. */
  rings?: number;
}

declare const DATA: {
  key: string;
  format: string;
  study: Study;
  usualBox: Hand;
  seatings: Colour[][];
  modes: ModeName[];
  mode: ModeName;
  review?: Review;
  tables: { upright: Record<string, Face> };
  live?: {
    name: string | null;
    stem: string | null;
    revision: string | null;
    deaths: number;
    levels: string[];
    level: string;
  };
};

// rules.js
declare const KINDS: string[];
declare const LETTER: Record<Colour, string>;
declare function kindOf(face: Face): string;
declare function isSolid(face: Face): boolean;
declare function colourOf(letter: string): Colour;
declare function sum(numbers: number[]): number;
declare function withTiles(board: Board, tiles: Tile[]): Board;
declare function tileJson(tile: Tile): { at: Point; face: Face };
declare function turned(face: Face, steps: number): Face;
declare function neighbours(cell: Cell): Cell[];
declare function frontier(cells: Iterable<Cell>): Cell[];
declare function needs(board: Board, cell: Cell): (string | undefined)[];
declare function mismatchedSides(board: Board, tile: Tile): number[];
declare function fitting(board: Board, cell: Cell): Face[];
declare function inOnePiece(board: Board): boolean;
declare function score(board: Board, colour: Colour): { hexagons: number; bonus: number };
declare function legalTiles(board: Board, colour: Colour, hand: Hand): Tile[];
declare function winners(game: Position): Colour[];
declare function threats(game: Position): Threat[];

// common.js
declare function $(id: string): HTMLElement;
declare function say(key: string, values?: Record<string, unknown>): string;
declare function make(
  tag: string,
  attributes?: Attributes,
  ...children: (Node | string)[]
): Element;
declare function piece(name: string, at?: Point, className?: string, scale?: number): Element;
declare function icon(name: string): Element;
declare function playerName(colour: Colour): string;
declare function faceName(face: Face): string;
declare function scoreText(board: Board, colour: Colour, scoring: string): string;
declare function handList(hand: Hand): Element;
declare function turnText(game: Position): string;
declare function tell(text: string, tone?: "good" | "bad" | "hint"): void;
declare function recall(key: string, valid: (value: any) => boolean): any;
declare function remember(key: string, value: unknown): void;
declare function isTile(tile: Tile): boolean;
declare function enable(id: string, enabled: unknown): void;
declare function isRendered(element: Element): boolean;
declare function download(name: string, content: unknown): void;
declare function bind(actions: Record<string, () => unknown>): void;

// table.js
declare const LEAST_CELL: number;
declare function centre(...cells: Cell[]): Point;
declare function surroundings(board: Board, rings?: number): Cell[];
declare function signAt(name: string, hexagon: Hexagon, className?: string): Element;
declare function suggestions(tiles: Tile[]): Element[];
declare class Table {
  constructor(
    on: {
      press(cell: Cell): void;
      erase(cell: Cell): void;
      moved(): void;
      preview(cell: Cell): Face | undefined;
    },
    options: { pause: number },
  );
  cursor: Cell;
  pausedUntil: number;
  buttons: Map<Cell, SVGElement>;
  show(scene: {
    board: Board;
    cells: Cell[];
    frame: Cell[];
    under: Element[];
    edges: Element[];
    over: Element[];
    describe(cell: Cell): string;
  }): void;
  point(cell: Cell, focus?: boolean): void;
  reveal(cell: Cell): void;
  survey(cells: Cell[]): void;
  refit(): void;
}

// tray.js
declare class Tray {
  constructor(on: { picked(): void; drop(cell: Cell): void });
  readonly face: Face | undefined;
  /** The kind that a further press would turn. */
  pressed: string | null;
  hold(face: Face): void;
  turn(steps: number): void;
  show(counts: Hand): void;
}
