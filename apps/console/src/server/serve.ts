import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { SurefootError } from "@surefoot/common";
import { createApp } from "./app.js";
import { Desk } from "./desk.js";
import type { Place } from "./slow.js";

const USUAL_PORT = 7323;

export interface ConsoleOptions extends Place {
  /** 0 picks a free one. Default: 7323 or, if that is taken, a free one. */
  readonly port?: number;
}

/** The token is in the URL's fragment, which a browser never sends. Throws `PORT_UNAVAILABLE`, or as the journal does. */
export async function serveConsole({
  port,
  ...place
}: ConsoleOptions): Promise<{ url: string; port: number; token: string; close(): Promise<void> }> {
  const [desk, token] = [new Desk(place), randomBytes(24).toString("base64url")];
  await desk.board();
  const server = createServer(getRequestListener(createApp(desk, token).fetch));
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await desk.close();
  };
  try {
    await listen(server, port ?? USUAL_PORT).catch((error) =>
      port === undefined ? listen(server, 0) : Promise.reject(error),
    );
  } catch (cause) {
    await close();
    const { code } = cause as NodeJS.ErrnoException;
    throw new SurefootError(
      "PORT_UNAVAILABLE",
      `Port ${port} ${code === "EADDRINUSE" ? "is in use" : `cannot be used (${code})`}.`,
      {
        hint: "Name another with --port, or give --port 0 for any that is free.",
        cause,
      },
    );
  }
  const own = (server.address() as AddressInfo).port;
  return { url: `http://127.0.0.1:${own}/#token=${token}`, port: own, token, close };
}

const listen = (server: Server, port: number): Promise<unknown> => once(server.listen(port, "127.0.0.1"), "listening");
