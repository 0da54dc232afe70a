import type { Frame } from "../recording/frames.js";
import type { Conversation, Driver, DriverEvent, Ended, Exit, Job, Link } from "./driver.js";
import { troubleIn } from "./trouble.js";

const MAX_KEPT = 4000;
const MAX_MESSAGE = 200_000;

export interface Outlet {
  send(frame: Frame & { readonly from: "driver" }): void;
  emit(event: DriverEvent): void;
  /** The agent has no more to do, and should now exit. */
  onFinish?(): void;
}

/** Frames in, events out. A live session and a replay both go through this, and so cannot differ. */
export class Exchange {
  #conversation: Conversation = {};
  #ended: Ended | undefined;
  #said = "";
  #stderr = "";
  #isCut = false;
  #isCancelled = false;
  #isInputOpen = true;

  private constructor(private readonly outlet: Outlet) {}

  static async open(driver: Driver, job: Job, outlet: Outlet): Promise<Exchange> {
    const exchange = new Exchange(outlet);
    exchange.#conversation = await driver.converse(job, exchange.#link());
    return exchange;
  }

  get canInterrupt(): boolean {
    return this.#conversation.interrupt !== undefined;
  }

  async take(frame: Frame): Promise<void> {
    if (frame.from === "stderr") this.#stderr = (this.#stderr + frame.text).slice(-MAX_KEPT);
    else if (frame.from === "process") this.#close(frame);
    else if (frame.from === "caller") this.#obey(frame.steer);
    else if (frame.from === "agent") {
      const { receive, receiveText } = this.#conversation;
      this.#isCut ||= frame.text !== undefined && !frame.text.endsWith("\n") && !receiveText;
      if (receiveText) receiveText(frame.text ?? `${JSON.stringify(frame.json)}\n`);
      else if (frame.text === undefined) await receive?.(frame.json);
      else if (!frame.text.startsWith("{")) this.#stderr = (this.#stderr + frame.text).slice(-MAX_KEPT);
    }
  }

  #obey(steer: string | undefined): void {
    if (this.#ended) return;
    if (steer !== undefined) this.#conversation.steer?.(steer);
    else {
      this.#isCancelled = true;
      this.#conversation.interrupt?.();
    }
  }

  #link(): Link {
    const endInput = (): void => {
      if (this.#isInputOpen) this.outlet.send({ from: "driver", end: true });
      this.#isInputOpen = false;
    };
    return {
      endInput,
      send: (message) => {
        if (!this.#isInputOpen) return;
        this.outlet.send({ from: "driver", ...(typeof message === "string" ? { text: message } : { json: message }) });
      },
      emit: (event) => this.#emit(event),
      say: (piece) => {
        this.#said = (this.#said + piece).slice(-MAX_MESSAGE);
      },
      finish: (ending, message = "") => {
        if (this.#ended) return;
        this.#ended = { kind: "ended", ending, message: message.trim().slice(0, MAX_KEPT) };
        endInput();
        this.outlet.onFinish?.();
      },
    };
  }

  #emit(event: DriverEvent): void {
    if (this.#said.trim()) this.outlet.emit({ kind: "text", text: this.#said.trim() });
    this.#said = "";
    this.outlet.emit(event);
  }

  #close(exit: Exit): void {
    if (!this.#isCancelled && !this.#isCut && !exit.missing) this.#conversation.exited?.(exit);
    const ended = this.#ended ?? this.#unexplained(exit);
    const isByRequest = this.#isCancelled && ended.ending !== "finished";
    this.#emit(isByRequest ? { kind: "ended", ending: "cancelled", message: "" } : ended);
  }

  #unexplained({ status, missing }: Exit): Ended {
    const said = this.#stderr.split("\n").filter((line) => line.trim() && !/^\s+at /.test(line));
    const message = said.slice(-5).join("\n") || `It ${status === null ? "was killed" : `exited with ${status}`}.`;
    if (missing) return { kind: "ended", ending: "missing", message: "" };
    if (this.#isCut || status === 0) return { kind: "ended", ending: "cut-off", message };
    return { kind: "ended", ending: troubleIn(said.slice(-5).join("\n")), message };
  }
}
