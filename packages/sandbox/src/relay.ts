import { connect, type NetConnectOpts, type Socket } from "node:net";

/** Joins a client to a new connection, in both directions, until either goes. */
export function relay(client: Socket, target: NetConnectOpts): void {
  const server = connect({ ...target, allowHalfOpen: true });
  client.pipe(server).pipe(client);
  client.on("error", () => server.destroy());
  server.on("error", () => client.destroy());
}
