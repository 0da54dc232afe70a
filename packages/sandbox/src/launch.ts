import { mkdirSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { SurefootError } from "@surefoot/common";
import { isInside } from "@surefoot/common/internal";
import { bubblewrapArgv, overlays } from "./bubblewrap.js";
import { copyFolder, moved, relocate } from "./copies.js";
import { sandboxEnvironment } from "./environment.js";
import { type Keeper, KeeperFailed, startKeeper } from "./keeper-client.js";
import type { Isolation, Layout, SandboxOptions } from "./options.js";
import { listeningPorts, seatbeltProfile } from "./seatbelt.js";
import { planView, type Rule, real, type View } from "./view.js";

/** Folders with the same path inside and outside. */
export interface Places {
  /** Ours: commands can only read it. */
  readonly control: string;
  readonly temp: string;
  /** Holds the two above, and whatever the confinement needs. */
  readonly scratch: string;
}

export interface Launched {
  readonly keeper: Keeper;
  readonly isolation: Isolation;
  readonly layout: Layout;
  readonly root: string;
  readonly lent: readonly string[];
  readonly env: Record<string, string>;
}

/** Starts the keeper in the strongest confinement that was asked for, or throws `SANDBOX_UNAVAILABLE`. */
export async function launch(given: SandboxOptions, places: Places): Promise<Launched> {
  const folder = realpathSync.native(given.folder);
  const options = { ...given, folder, standsFor: given.standsFor && realpathSync.native(given.standsFor) };
  const isolation = options.unconfined ? "unconfined" : process.platform === "darwin" ? "seatbelt" : "bubblewrap";
  const layout = isolation === "bubblewrap" ? (options.layout ?? "mount") : "copy";
  const view = planView(options);
  const root = layout === "mount" ? (options.standsFor ?? folder) : folder;
  const env = sandboxEnvironment(options.env ?? process.env, options.allowEnv);
  const loans = (options.lent ?? []).map((from, at): Rule => {
    return isolation === "bubblewrap"
      ? { path: join(places.scratch, `lent-${at}`), access: "read", from }
      : { path: from, access: "read" };
  });
  const own: Rule[] = [
    ...loans,
    ...real(options.writable ?? []).map((path): Rule => ({ path, access: "write" })),
    ...(options.standsFor ? [{ path: options.standsFor, access: "hidden" } as const] : []),
    { path: root, access: "write", from: folder },
    { path: places.control, access: "read" },
    { path: places.temp, access: "write" },
  ];
  const plan = { options, places, view, own, env };
  try {
    const keeper = layout === "mount" ? await startMounted(plan) : await startCopied(plan, isolation);
    return { keeper, isolation, layout, root, env, lent: loans.map(({ path }) => path) };
  } catch (error) {
    throw error instanceof KeeperFailed ? unavailable(isolation, error.message) : error;
  }
}

interface Plan {
  readonly options: SandboxOptions;
  readonly places: Places;
  readonly view: View;
  readonly own: readonly Rule[];
  /** Added to as the launch finds what it can do. */
  readonly env: Record<string, string>;
}

async function startMounted({ options, places, view, own, env }: Plan): Promise<Keeper> {
  const layers = real(options.layers ?? []);
  const secrets = real(options.hidden ?? []).filter((path) => layers.some((layer) => isInside(path, layer)));
  const outside = view.rules.filter(({ path }) => !options.standsFor || !isInside(path, options.standsFor));
  const start = (prefix: string[], layered: Rule[]): Promise<Keeper> => {
    const rules = [...outside, ...own, ...layered, ...secrets.map((path): Rule => ({ path, access: "hidden" }))];
    return startKeeper([...prefix, ...bubblewrapArgv(rules, places.scratch, options.notRoot ?? false)], places, true);
  };
  env.TMPDIR = "/tmp";
  const caches = real(view.toolchains.caches).filter((path) => !real(options.writable ?? []).includes(path));
  const { prefix, rules } = overlays([...new Set([...layers, ...caches])], places.scratch);
  try {
    return await start(prefix, rules);
  } catch (error) {
    if (!(error instanceof KeeperFailed) || prefix.length === 0) throw error;
  }
  // No overlays here. Bubblewrap itself is tried before the wait for copies.
  await (await start([], [])).close();
  const copies = rules.slice(0, layers.length);
  for (const { path, from = path } of copies) await copyFolder(path, from);
  if (!layers.includes(view.toolchains.goCache)) await giveGoCache({ options, places, view, own, env });
  return start([], copies);
}

async function startCopied({ options, places, view, own, env }: Plan, isolation: Isolation): Promise<Keeper> {
  const { folder, standsFor } = options;
  const layers = real(options.layers ?? []);
  const inside = layers.filter((layer) => standsFor && isInside(layer, standsFor));
  const shown = layers.filter((layer) => !inside.includes(layer)).map((path): Rule => ({ path, access: "read" }));
  const rules = [...view.rules, ...shown, ...own];
  const closed = isolation === "seatbelt" ? listeningPorts().filter((port) => !options.ports?.includes(port)) : [];
  const confinement = {
    bubblewrap: () => bubblewrapArgv(rules, places.scratch, options.notRoot ?? false),
    seatbelt: () => ["/usr/bin/sandbox-exec", "-p", seatbeltProfile(rules, closed)],
    unconfined: () => [],
  }[isolation]();
  const keeper = await startKeeper(confinement, places, isolation === "bubblewrap");
  Object.assign(env, { TMPDIR: places.temp, npm_config_cache: join(places.temp, "npm") });
  try {
    await giveGoCache({ options, places, view, own, env });
    if (!standsFor) return keeper;
    for (const [name, value] of Object.entries(env)) if (name !== "HOME") env[name] = moved(value, standsFor, folder);
    for (const layer of inside) await copyFolder(layer, join(folder, relative(standsFor, layer)));
    relocate(folder, standsFor, folder);
    return keeper;
  } catch (error) {
    await keeper.close();
    throw error;
  }
}

/** Go needs a cache that it can write to. The user's own may be gigabytes, so it is copied only if it is a layer. */
async function giveGoCache({ options, places, view, env }: Plan): Promise<void> {
  const { goCache } = view.toolchains;
  if (options.writable?.includes(goCache)) return;
  env.GOCACHE = join(places.temp, "go-build");
  if (options.layers?.includes(goCache)) await copyFolder(goCache, env.GOCACHE);
}

export function makePlaces(scratch: string): Places {
  const places = { scratch, control: join(scratch, "control"), temp: join(scratch, "tmp") };
  for (const folder of [places.control, places.temp]) mkdirSync(folder);
  return places;
}

export function unavailable(isolation: Isolation, said: string): SurefootError {
  const cure = /ENOENT|not found/.test(said)
    ? "Install bubblewrap, as with `sudo apt-get install bubblewrap`."
    : isolation === "seatbelt"
      ? "Seatbelt cannot start inside another sandbox, such as an agent's. Run this from your own terminal."
      : "Inside an agent's sandbox or a container, run this from outside. On Ubuntu 24.04, allow user namespaces: `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.";
  return new SurefootError("SANDBOX_UNAVAILABLE", `The sandbox (${isolation}) could not start: ${said}`, {
    hint: cure,
  });
}
