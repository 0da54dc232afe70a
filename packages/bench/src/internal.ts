// For Surefoot's own command and console. None of it is a promise.
export { admit } from "./campaign/admit.js";
export { type Campaign, keyOfCampaign, withCampaign } from "./campaign/campaign.js";
export { freeze, frozenOf, placedWorker, requireFrozen, thaw } from "./campaign/freeze.js";
export { planRuns, setOf, type TaskSet } from "./campaign/plan.js";
export { type CampaignReport, reportOn } from "./campaign/report.js";
export { invalidArms, resultsOf, tallyOf } from "./campaign/results.js";
export { rehearseCampaign, runCampaign } from "./campaign/run.js";
export { parseSuite, suiteJsonSchema } from "./campaign/suite.js";
export { METHOD, tablesOf } from "./campaign/tables.js";
export { benchCommands, type CommandsReport } from "./guard/commands.js";
export { benchHooks, type HooksReport } from "./guard/hooks.js";
export { benchSieve, type LogSaving } from "./guard/logs.js";
export { locateThrough } from "./locate/shards.js";
export { performer } from "./perform.js";
export { embeddedQueue, type Perform, type Queue } from "./queue/queue.js";
export { withRedisQueue } from "./queue/sender.js";
export { serveQueue } from "./queue/worker.js";
export { type SavedRun, savedRun, savedRuns, savedStamp, saveRun } from "./saved.js";
