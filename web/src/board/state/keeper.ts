// One rule for what is kept: after every change, the whole session.
//
// It goes into the browser's storage under a new id, and the one before is then dropped, so no tab
// ever writes over another's. A page with a server moves it on from there to the server's shelf,
// where it outlasts the port. A tab also keeps its own copy, for a reload.

import { forget, recall, remember, storedKeys } from "../../ui/storage";
import type { BoardData } from "./data";
import { request } from "./engine";
import { isBlank, isUnsaved, type Session } from "./session";
import { type Kept, readKept, VERSION } from "./stored";
import { contains } from "./study";

const MOST_DROPPED_AT_ONCE = 1000;

const keyOf = (id: string) => (id.startsWith("0-") ? id.slice(2) : `board/${id}`);
const latestFirst = (a: Kept, b: Kept) => b.time - a.time;
const isAnything = (value: unknown): value is unknown => value !== undefined;

export class Keeper {
  /** The ids that the next change replaces. There are several only while the browser refuses. */
  private current: string[] = [];
  private time = 0;
  private unsent = new Map<string, Kept>();
  private undropped = new Set<string>();
  private sending = false;
  /** Whether the browser refused the last change, and whether the server did. */
  private refused = { browser: false, server: false };

  constructor(
    private data: BoardData,
    private onNews: () => void,
  ) {}

  /** Whether the last change is only in the browser, on a page that has a server. */
  get isStranded(): boolean {
    return this.refused.server;
  }

  /** Whether closing the page would lose the last change. */
  get isAtRisk(): boolean {
    return this.refused.browser && (!this.data.live || this.refused.server);
  }

  private get tabKey(): string {
    return `hexsolve/session/${this.data.key}`;
  }

  private inBrowser(): Kept[] {
    return storedKeys().flatMap((key) => {
      const id = /^[0-9a-f]{16}$/.test(key) ? `0-${key}` : /^board\/(.+)/.exec(key)?.[1];
      return (id && readKept(id, recall(key, isAnything), this.data)) || [];
    });
  }

  /** The session to go on from: the tab's own after a reload, and else this board's latest. */
  start(isReload: boolean): Kept | undefined {
    const own = this.inBrowser().filter((kept) => kept.board === this.data.key);
    if (this.data.live) for (const kept of own) this.unsent.set(kept.id, kept);
    void this.send();
    const shelved = readKept("", this.data.live?.latest, this.data);
    const [latest] = [...own, ...(shelved ? [shelved] : [])].sort(latestFirst);
    this.time = latest?.time ?? 0;
    try {
      const inTab = JSON.parse(sessionStorage.getItem(this.tabKey) ?? "");
      return (isReload && readKept("", inTab, this.data)) || latest;
    } catch {
      return latest;
    }
  }

  /** Let the next change replace `kept`; or, without it, leave what is kept as it is. */
  follow(kept?: Kept): void {
    this.current = kept?.board === this.data.key ? [kept.id] : [];
  }

  keep(session: Session, basis: string): void {
    // Another device's clock may be ahead of this one's.
    const time = (this.time = Math.max(Date.now(), this.time + 1));
    const id = `${time}-${Math.random().toString(36).slice(2)}`;
    const kept: Kept = { version: VERSION, id, time, board: this.data.key, basis, session };
    this.refused.browser = !remember(keyOf(id), kept);
    if (this.data.live) this.unsent.set(id, kept);
    if (this.data.live || !this.refused.browser) this.drop(this.current.splice(0));
    this.current.push(id);
    try {
      sessionStorage.setItem(this.tabKey, JSON.stringify(kept));
    } catch {
      // A reload then goes on from the latest session of any tab.
    }
  }

  private drop(ids: readonly string[]): void {
    for (const id of ids) {
      forget(keyOf(id));
      this.unsent.delete(id);
      if (this.data.live) this.undropped.add(id);
    }
    void this.send();
  }

  /** Bring the shelf up to date. Nothing is dropped from it before all that is newer is there. */
  async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    while (this.unsent.size || this.undropped.size) {
      const put = [...this.unsent.values()].slice(0, 1);
      const drop = this.unsent.size > 1 ? [] : [...this.undropped].slice(0, MOST_DROPPED_AT_ONCE);
      const isRefused = !(await request("sessions", { put, drop }))?.ok;
      if (isRefused !== this.refused.server) {
        this.refused.server = isRefused;
        this.onNews();
      }
      if (isRefused) break;
      for (const id of drop) this.undropped.delete(id);
      for (const { id } of put) {
        this.unsent.delete(id);
        forget(keyOf(id));
      }
    }
    this.sending = false;
  }

  private async everything(): Promise<Kept[]> {
    const local = this.inBrowser();
    const response = this.data.live && (await request("sessions"));
    const shelf: unknown[] = response?.ok ? (await response.json()).sessions : [];
    return [...local, ...shelf.flatMap((value) => readKept("", value, this.data) ?? [])]
      .filter(({ id }) => !this.current.includes(id) && !this.undropped.has(id))
      .sort(latestFirst);
  }

  /** This board's other games, and the unsaved work of other pages, each once and the latest first. */
  async others(shown: Session): Promise<Kept[]> {
    const studies = [shown.study];
    return (await this.everything()).filter(({ board, session }) => {
      const matters = board === this.data.key ? !isBlank(session) : isUnsaved(session);
      if (!matters || studies.some((study) => contains(study, session.study))) return false;
      studies.push(session.study);
      return true;
    });
  }

  /** Delete a game, with the earlier copies that other tabs left of it. */
  async delete({ session, time }: Kept): Promise<void> {
    const copies = (await this.everything()).filter(
      (kept) => kept.time <= time && contains(session.study, kept.session.study),
    );
    this.drop(copies.map((kept) => kept.id));
  }
}
