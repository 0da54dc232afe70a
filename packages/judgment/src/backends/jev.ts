import type { Question as JevQuestion } from "@typesafe-ai/sdk";
import { type Backend, failureOf } from "../backend.js";
import type { Question } from "../questions.js";

function asJev(question: Question): JevQuestion {
  const { text: instructions } = question;
  if (question.type === "yes-no") return { type: "noul", instructions };
  if (question.type === "choice") return { type: "choice", instructions, criteria: question.options };
  const [lowest = "", next = "", ...others] = question.levels;
  return { type: "score", instructions, criteria: [lowest, next, ...others] };
}

/** TypeSafe's Jev. Its SDK retries a timeout, a rate limit or a server's error twice. `jev-latest` moves, so pin a version where thresholds matter. */
export function jev({
  apiKey,
  url = "https://api.typesafe.ai",
  model = "jev-latest",
}: {
  apiKey: string;
  url?: string;
  model?: string;
}): Backend {
  return {
    ...{ url, model },
    async ask(state, questions, signal) {
      if (!apiKey) return "unauthorized";
      const { APIError, TypeSafeClient } = await import("@typesafe-ai/sdk");
      // At `debug`, which the environment could ask for, it logs whole bodies.
      const client = new TypeSafeClient({ apiKey, baseURL: url, logLevel: "off" });
      const asked = Object.entries(questions).map(([name, question]) => [name, asJev(question)] as const);
      try {
        const request = { model, state: JSON.parse(JSON.stringify(state)), questions: Object.fromEntries(asked) };
        const { data, requestId } = await client.systemOne(request, { signal }).withResponse();
        // The SDK checks nothing of a reply.
        const { answers, usage, model: served } = Object(data);
        const given = asked.map(([name, { type }]) => {
          const answer = Object(answers?.[name]);
          return [name, answer.type === type ? (type === "noul" ? answer.noul : answer.probabilities) : undefined];
        });
        return {
          model: served,
          requestId,
          answers: Object.fromEntries(given),
          tokens: { input: usage?.input_tokens, output: usage?.output_tokens },
        };
      } catch (error) {
        if (!(error instanceof APIError)) throw error;
        return failureOf(error.status, Object(error.body).detail?.error_type === "max_tokens_exceeded");
      }
    },
  };
}
