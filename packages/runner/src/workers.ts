import { resolve } from "node:path";
import { SurefootError } from "@surefoot/common";
import { DRIVERS, type Driver } from "@surefoot/provider-bridge/drivers";
import { vendorOf } from "@surefoot/provider-bridge/internal/drivers";
import type { AgentSettings, Config } from "@surefoot/workspace";

/** Who is asked for: a built-in agent, or one that the config names, with any settings in place of its own. */
export interface WorkerChoice extends Pick<AgentSettings, "model" | "argv" | "endpoint"> {
  readonly agent?: string;
}

export interface Worker extends Omit<AgentSettings, "driver"> {
  readonly name: string;
  readonly driver: Driver;
}

const bad = (message: string, hint: string): SurefootError => new SurefootError("BAD_USAGE", message, { hint });

/** `root` is where a relative program is found. Throws `BAD_USAGE`. */
export async function workerOf(
  { agent, ...given }: WorkerChoice,
  { run }: Config,
  root: string,
  key?: string,
): Promise<Worker> {
  const wanted = agent?.trim().toLowerCase();
  const [, configured] = Object.entries(run.agents).find(([name]) => name.toLowerCase() === wanted) ?? [];
  const settings: AgentSettings = {
    ...configured,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  const { model, argv, endpoint } = settings;
  const implied = endpoint ? "native" : argv ? "command" : wanted;
  const id = configured ? (settings.driver?.toLowerCase() ?? implied) : (wanted ?? implied);
  const driver = DRIVERS.find((one) => one.id === id);
  const names = [...new Set([...DRIVERS.map((one) => one.id), ...Object.keys(run.agents)])].join(", ");
  if (!driver) throw bad(id ? `There is no agent "${id}".` : "No agent was named.", `Name one of ${names}.`);
  const takesArgv = driver.id === "acp" || driver.id === "command";
  if (takesArgv !== Boolean(argv?.[0]))
    throw takesArgv
      ? bad(`${driver.id} needs a program to start.`, 'Give one, as in --command "my-agent --headless".')
      : bad(`${driver.title} takes no command.`, "Use --agent command or --agent acp with one.");
  if ((driver.id === "native") !== Boolean(endpoint))
    throw endpoint
      ? bad(`${driver.title} takes no endpoint.`, "Use --agent native with one.")
      : bad(
          "The native worker needs a model to call.",
          "Give one, as in --endpoint http://localhost:11434/v1 --model <name>.",
        );
  if (endpoint) checkEndpoint(endpoint);
  if (model !== undefined && !/^[^\s-]/.test(model))
    throw bad(`"${model}" is not a model's name.`, "Give the name that the agent knows it by.");
  const placed = argv?.map((word, at) => (at === 0 && word.includes("/") ? resolve(root, word) : word));
  const sole =
    endpoint && !model ? await (await import("./models/listing.js")).soleModel({ endpoint, key }) : undefined;
  // A template that cannot be used should be refused before anything is made.
  if (placed)
    driver.launch(
      { id: "", prompt: "", cwd: root, scratch: root, access: "read", argv: placed },
      { root, home: root, env: {} },
    );
  return { ...settings, model: model ?? sole, argv: placed, name: wanted ?? driver.id, driver };
}

/** Throws `BAD_USAGE`. An endpoint is written to the journal, so it may hold no key. */
export function checkEndpoint(endpoint: string): void {
  const url = URL.parse(endpoint);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) return;
  throw bad(
    "The endpoint must be a plain http or https URL.",
    "For example: http://localhost:8080/v1. A key goes in SUREFOOT_MODEL_KEY.",
  );
}

/** By the model that answered, since one agent can run many vendors' models. */
export function vendorBehind({ vendor, driver }: Worker, model: string | null): string | null {
  return (model && vendorOf(model)) || (vendor?.toLowerCase() ?? driver.vendor);
}
