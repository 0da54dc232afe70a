// `surefoot hook`. An agent reads exit status 2 as a denial, so no word of the command line is an error here.
import { filterOutput, type Host, runHook, runJob } from "@surefoot/hooks/hook";
import { hostOf } from "./host.js";

const MAX_EVENT_BYTES = 32 * 2 ** 20;

const words = process.argv.slice(2);
const given = (flag: string): string | undefined =>
  words.find((_, at) => words[at - 1] === flag) ??
  words.find((word) => word.startsWith(`${flag}=`))?.slice(flag.length + 1);
const [, agent = "", name] = words.filter(
  (word, at) => !word.startsWith("-") && !/^(--data|-C|--filter)$/.test(words[at - 1] ?? ""),
);

function read(): Promise<string> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    let size = 0;
    // All of it is taken even so, or the agent would be left writing to a closed pipe.
    process.stdin.on("data", (part: Buffer) => {
      size += part.length;
      if (size <= MAX_EVENT_BYTES) parts.push(part);
    });
    process.stdin.on("error", reject).on("end", () => {
      if (size > MAX_EVENT_BYTES) reject(new Error("An event was larger than 32 MiB."));
      else resolve(Buffer.concat(parts).toString());
    });
  });
}

async function answer(host: Host): Promise<string> {
  const spool = given("--filter");
  if (spool) await filterOutput(process.stdin, process.stdout, spool);
  else if (words.includes("--job")) await runJob(host);
  else return runHook({ agent, name, read }, host);
  return "";
}

const leave = (): never => process.exit(0);
process.on("uncaughtException", leave);
answer(hostOf(given("--data"))).then(
  (text) => (text || given("--filter") ? process.stdout.write(text, leave) : leave()),
  leave,
);
