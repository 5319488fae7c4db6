// The hand-in code. The twin of hexsolve/formats/codes.py, which describes it.

import { axial } from "../../rules/hexes";
import { FACES, type Tile } from "../../rules/tiles";
import type { Work } from "./workbook";

export interface HandIn {
  name: string;
  pupil: string;
  pack: string;
  /** In seconds since 1970. */
  saved: number;
  answers: Work[];
}

const PREFIX = "HEX1";
const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [GROUP, COUNT_SYMBOLS, CHECK_SYMBOLS, TIME_BITS] = [5, 3, 6, 36];
const FACE_ORDER = [...FACES].sort();

const utf8 = (text: string) => [...new TextEncoder().encode(text)];
const ALPHABETS: [width: number, bytes: number[]][] = [
  [4, utf8("0123456789abcdef")],
  [5, utf8("23456789abcdefghjkmnpqrstvwxyz-1")],
  [8, Array.from({ length: 256 }, (_, byte) => byte)],
];

const fixed = (value: number, width: number) => value.toString(2).padStart(width, "0");
const number = (value: number) => fixed(value + 1, 2 * (value + 1).toString(2).length - 1);
const signed = (value: number) => number(value >= 0 ? 2 * value : -2 * value - 1);
const symbolsOf = (bits: string) => bits.replace(/.{5}/g, (five) => SYMBOLS[parseInt(five, 2)]!);
const bitsOf = (symbols: string) => symbols.replace(/./g, (one) => fixed(SYMBOLS.indexOf(one), 5));

function text(value: string): string {
  const bytes = utf8(value);
  if (!bytes.length) return number(0);
  const choice = ALPHABETS.findIndex(([, known]) => bytes.every((byte) => known.includes(byte)));
  const [width, known] = ALPHABETS[choice]!;
  const characters = bytes.map((byte) => fixed(known.indexOf(byte), width));
  return number(bytes.length) + number(choice) + characters.join("");
}

function answer({ id, finished, hints, tiles }: Work): string {
  const laid = tiles.map(([cell, face], index) => {
    const [q, r] = axial(cell);
    const [lastQ, lastR] = axial(tiles[index - 1]?.[0] ?? "0,0");
    return fixed(FACE_ORDER.indexOf(face), 4) + signed(q - lastQ) + signed(r - lastR);
  });
  return (
    text(id) + fixed(Number(finished), 1) + number(hints) + number(tiles.length) + laid.join("")
  );
}

/** The low bits of a CRC-32. */
function checksum(symbols: string): string {
  let crc = ~0;
  for (const byte of utf8(symbols)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  const width = 5 * CHECK_SYMBOLS;
  return symbolsOf(fixed((~crc >>> 0) % 2 ** width, width));
}

export function toCode({ name, pupil, pack, saved, answers }: HandIn): string {
  const header = [name, pupil, pack, ""].map(text).join("") + fixed(saved, TIME_BITS);
  const bits = header + number(answers.length) + answers.map(answer).join("");
  const groups = Math.ceil((bits.length / 5 + COUNT_SYMBOLS + CHECK_SYMBOLS) / GROUP);
  const counted = fixed(groups, 5 * COUNT_SYMBOLS) + bits;
  const body = symbolsOf(counted.padEnd(5 * (GROUP * groups - CHECK_SYMBOLS), "0"));
  return PREFIX + (body + checksum(body)).replace(/.{5}/g, "-$&");
}

/** The first sound code in a message. */
export function fromCode(message: string): HandIn | undefined {
  const letters = message.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  const symbols = letters.toUpperCase().replace(/O/g, "0").replace(/[IL]/g, "1");
  for (const prefix of symbols.matchAll(new RegExp(PREFIX, "g"))) {
    const rest = symbols.slice(prefix.index + PREFIX.length);
    const body = rest.slice(0, GROUP * parseInt(bitsOf(rest.slice(0, COUNT_SYMBOLS)), 2));
    if (body.slice(-CHECK_SYMBOLS) !== checksum(body.slice(0, -CHECK_SYMBOLS))) continue;
    try {
      return new CodeReader(bitsOf(body.slice(COUNT_SYMBOLS, -CHECK_SYMBOLS))).handIn();
    } catch {
      // Its fields do not add up, so it is no code.
    }
  }
  return undefined;
}

class CodeReader {
  private place = 0;

  constructor(private bits: string) {}

  private fixed(width: number): number {
    this.place += width;
    if (this.place > this.bits.length) throw new RangeError("cut short");
    return parseInt(this.bits.slice(this.place - width, this.place) || "0", 2);
  }

  private number(): number {
    let zeros = 0;
    while (!this.fixed(1)) zeros++;
    return 2 ** zeros + this.fixed(zeros) - 1;
  }

  private signed(): number {
    const value = this.number();
    return value % 2 ? -(value + 1) / 2 : value / 2;
  }

  private several<T>(count: number, read: () => T): T[] {
    const items = [];
    while (items.length < count) items.push(read());
    return items;
  }

  private text(): string {
    const length = this.number();
    if (!length) return "";
    const [width, known] = ALPHABETS[this.number()]!;
    const bytes = this.several(length, () => known[this.fixed(width)]!);
    return new TextDecoder().decode(new Uint8Array(bytes));
  }

  /** Tiles that were typed by their labels are left out: a page has no labels. */
  private answer(): Work {
    const [id, finished, hints] = [this.text(), Boolean(this.fixed(1)), this.number()];
    let [q, r] = [0, 0];
    const tiles = this.several(this.number(), (): Tile[] => {
      const face = FACE_ORDER[this.fixed(4)];
      if (!face) {
        this.several(2, () => this.text());
        return [];
      }
      [q, r] = [q + this.signed(), r + this.signed()];
      return [[`${q},${r}`, face]];
    });
    return { id, finished, hints, tiles: tiles.flat() };
  }

  handIn(): HandIn {
    const [name, pupil, pack] = [this.text(), this.text(), this.text(), this.text()];
    const saved = this.fixed(TIME_BITS);
    return { name, pupil, pack, saved, answers: this.several(this.number(), () => this.answer()) };
  }
}
