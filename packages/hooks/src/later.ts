// What a hook loads only when it has to.
import type { Decision } from "@surefoot/provider-bridge";
import type { Host, Scene } from "./scene.js";

export { compilePlace } from "./state/compile.js";

export async function decideOnTurn(scene: Scene): Promise<Decision> {
  const { event } = scene;
  if (event.kind === "start") return (await import("./turns/start.js")).onStart(scene);
  if (event.kind === "prompt") return (await import("./turns/prompt.js")).onPrompt({ ...scene, event });
  if (event.kind === "stop") return (await import("./turns/stop.js")).onStop({ ...scene, event });
  return (await import("./turns/recap.js")).onCompacted(scene);
}

export async function oversee(scene: Scene): Promise<Decision> {
  return (await import("./watch/foreman/in-hook.js")).oversee(scene);
}

export async function describeLargeFile(path: string, task: string): Promise<string> {
  return (await import("./tools/large-file.js")).describeLargeFile(path, task);
}

export async function runJob(host: Host): Promise<void> {
  return (await import("./turns/jobs.js")).runJob(host);
}
