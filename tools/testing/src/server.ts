import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

interface Request {
  readonly url: string | undefined;
  readonly headers: IncomingHttpHeaders;
  readonly body: { readonly questions?: Record<string, { instructions: string }> };
}

interface Response {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly body?: unknown;
  readonly fault?: "hangs" | "drops";
}

/** A JSON server on the loopback, for as long as the test runs. `count` is how many requests came before. */
export async function serve(
  respond: (request: Request, count: number) => Response,
): Promise<{ url: string; requests: Request[] }> {
  const requests: Request[] = [];
  const server = createServer(async (incoming, outgoing) => {
    const request = { url: incoming.url, headers: incoming.headers, body: Object(await json(incoming)) };
    const { status = 200, headers, body = {}, fault } = respond(request, requests.push(request) - 1);
    if (fault === "drops") incoming.socket.destroy();
    if (!fault)
      outgoing
        .writeHead(status, { "content-type": "application/json", ...headers })
        .end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

/** Answers each yes-no question as Jev would, with the probability that is given for it. */
export function answering(probabilityOf: (name: string, text: string) => number): (request: Request) => Response {
  return ({ body: { questions = {} } }) => {
    const answers = Object.entries(questions).map(([name, { instructions }]) => [
      name,
      { type: "noul", noul: probabilityOf(name, instructions) },
    ]);
    return {
      body: {
        model: "jev-1.13.0",
        answers: Object.fromEntries(answers),
        usage: { input_tokens: 380, output_tokens: 60 },
      },
    };
  };
}
