import { useEffect, useState } from "react";
import { type Answer, ask, type Problem, takeToken } from "./api.js";

const RETRY_MS = 1000;

export interface Connection extends Answer<"watch"> {
  readonly epoch: number;
  readonly problem: Problem | null;
}

/** Follows the server, and finds it again after a restart. A hidden tab lets go, since a browser has few connections. */
export function useConnection(task: string | undefined): Connection {
  const [state, setState] = useState<Connection>({ version: "", gates: 0, waiting: 0, epoch: 0, problem: null });
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    const look = (): void => setShown(!document.hidden);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  useEffect(() => {
    const over = new AbortController();
    const follow = async (): Promise<void> => {
      for (let seen: string | undefined; !over.signal.aborted; ) {
        takeToken();
        try {
          const news = await ask("watch", { seen, task }, over.signal);
          seen = news.version;
          setState(({ epoch, problem }) => ({ ...news, epoch: epoch + Number(problem !== null), problem: null }));
        } catch (problem) {
          if (over.signal.aborted) return;
          seen = undefined;
          setState((last) => ({ ...last, problem: problem as Problem }));
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    };
    if (isShown) void follow();
    return () => over.abort();
  }, [task, isShown]);
  return state;
}
