// The line to the server. After each change the board names the one answer that it wants, and any
// other request is dropped, so an answer can never arrive for a position that is no longer on show.

const PULSE_MILLISECONDS = 2000;
const FORBIDDEN = 403;

/** Why answers have stopped: the server or its worker is gone, or another tab has the engine. */
export type Trouble = { kind: "server" | "worker" | "busy" } | { kind: "refused"; cause: string };

export interface Wish<Answer = never> {
  route: string;
  body: object;
  /** `signal` is aborted once the answer is no longer wanted. */
  take: (answer: Answer, signal: AbortSignal) => void;
  finish?: () => void;
}

interface Reply {
  answer?: never;
  error?: { message: string };
  end?: "done" | "cancelled" | "died";
}

/** There is no response if the server is gone, or is another run's, which has another secret. */
export async function request(route: string, content?: object, signal?: AbortSignal) {
  const body = content instanceof Blob ? content : content && JSON.stringify(content);
  const method = body ? "POST" : "GET";
  const response = await fetch(route, { method, body, signal }).catch(() => undefined);
  return response?.status === FORBIDDEN ? undefined : response;
}

/** The JSON lines of a response as they come, until it ends or breaks off. */
async function* repliesIn(response: Response): AsyncGenerator<Reply> {
  const [reader, decoder] = [response.body!.getReader(), new TextDecoder()];
  let rest = "";
  for (;;) {
    const bytes = (await reader.read().catch(() => undefined))?.value;
    if (!bytes) return;
    const lines = (rest + decoder.decode(bytes, { stream: true })).split("\n");
    rest = lines.pop()!;
    yield* lines.map((line) => JSON.parse(line));
  }
}

export class Engine {
  trouble: Trouble | undefined;
  /** The request that is running or has last run, as text. */
  private asked = "";
  private running = new AbortController();

  constructor(
    private deaths: number,
    private onNews: () => void,
  ) {}

  want(wish: Wish | undefined): void {
    const asked = wish ? JSON.stringify([wish.route, wish.body]) : "";
    if (asked === this.asked) return;
    this.asked = asked;
    this.running.abort();
    if (!wish || this.trouble?.kind === "server") return;
    this.trouble = undefined;
    const { signal } = (this.running = new AbortController());
    void this.consult(wish, signal).then((trouble) => {
      if (trouble && !signal.aborted) this.note(trouble);
    });
  }

  /** Pass each answer on, and return the trouble that ended them, if any. */
  private async consult(wish: Wish, signal: AbortSignal): Promise<Trouble | void> {
    const response = await request(wish.route, wish.body, signal);
    if (!response) return { kind: "server" };
    for await (const { answer, error, end } of repliesIn(response)) {
      if (signal.aborted) return;
      if (answer) wish.take(answer, signal);
      else if (error) return { kind: "refused", cause: error.message };
      else if (end === "done") return wish.finish?.();
      else if (end === "cancelled") return { kind: "busy" };
      else {
        this.deaths += 1;
        return { kind: "worker" };
      }
    }
    return { kind: "server" };
  }

  note(trouble: Trouble | undefined): void {
    this.trouble = trouble;
    this.onNews();
  }

  askAgain(): void {
    this.asked = "";
    this.note(undefined);
  }

  /** Notice a server or a worker that stops while nothing is asked of it, or a server that is back. */
  async watch(onPulse: () => void): Promise<void> {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, PULSE_MILLISECONDS));
      const response = await request("status");
      const status: { deaths: number } | undefined = await response?.json().catch(() => undefined);
      const wasGone = this.trouble?.kind === "server";
      if (!status) {
        if (!wasGone) this.note({ kind: "server" });
        continue;
      }
      if (wasGone) this.askAgain();
      else if (status.deaths > this.deaths) this.note({ kind: "worker" });
      this.deaths = status.deaths;
      onPulse();
    }
  }
}
