import { serveQueue } from "@surefoot/bench/internal";
import { count } from "@surefoot/common/internal";
import type { Run } from "../command.js";
import { hostOf } from "../host.js";
import { givenPath } from "../input.js";
import { interruptible } from "../interrupt.js";
import { linkTo, performerIn } from "../queue.js";
import { inline } from "../terminal.js";

export const worker: Run<{ queue: string; jobs?: number; repos?: string; lease?: number }> = async (
  context,
  _args,
  flags,
) => {
  const jobs = await interruptible((signal) =>
    serveQueue(performerIn(context), {
      ...linkTo(context, flags.queue, signal),
      ...{ data: hostOf(context.data).data, jobs: flags.jobs, leaseSeconds: flags.lease },
      repos: flags.repos && givenPath(context, flags.repos),
      onJob: (id, state) => context.progress.note(`${inline(id)}: ${state}`),
    }),
  );
  return { json: { jobs }, text: `This worker did ${count(jobs, "job")}.` };
};
