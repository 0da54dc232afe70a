// The foreman's own parts, for a run. Like watch.ts, it can lead to a model.
export { type Assessment, assess } from "./watch/foreman/assess.js";
export { adviceOf, factsOf, GRACE_CALLS, situationOf, WINDOW } from "./watch/foreman/facts.js";
