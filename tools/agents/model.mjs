// A model that follows a script, in each of the four wire formats that the agents speak.
import { once } from "node:events";
import { createServer, STATUS_CODES } from "node:http";
import { text } from "node:stream/consumers";

/** What every call costs. Of the output, 20 tokens are reasoning. */
export const COST = { input: 100, cacheRead: 1000, cacheWrite: 0, output: 50 };

const named = (frames) => frames.map((frame) => `event: ${frame.type}\ndata: ${JSON.stringify(frame)}\n\n`);
const bare = (frames) => frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`);

export const CHAT_USAGE = {
  prompt_tokens: 1100,
  prompt_tokens_details: { cached_tokens: 1000 },
  completion_tokens: 50,
  completion_tokens_details: { reasoning_tokens: 20 },
  total_tokens: 1150,
};

/** Each takes a step, which has `say`, or a tool's `name` and `args`, or `code` for a model that writes scripts. */
const FORMATS = {
  "/messages": ({ say, name, args }, id, model) =>
    named([
      {
        type: "message_start",
        message: {
          id,
          type: "message",
          role: "assistant",
          model,
          content: [],
          usage: { input_tokens: 100, cache_read_input_tokens: 1000, cache_creation_input_tokens: 0, output_tokens: 1 },
        },
      },
      {
        type: "content_block_start",
        index: 0,
        content_block: name ? { type: "tool_use", id: `toolu_${id}`, name, input: {} } : { type: "text", text: "" },
      },
      {
        type: "content_block_delta",
        index: 0,
        delta: name
          ? { type: "input_json_delta", partial_json: JSON.stringify(args) }
          : { type: "text_delta", text: say },
      },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: name ? "tool_use" : "end_turn" }, usage: { output_tokens: 50 } },
      { type: "message_stop" },
    ]),
  "/responses": ({ say, name, namespace, args, code }, id) => {
    const call = code
      ? { type: "custom_tool_call", name: name ?? "exec", input: code }
      : name && { type: "function_call", name, namespace, arguments: JSON.stringify(args) };
    const message = { type: "message", role: "assistant", content: [{ type: "output_text", text: say }] };
    const usage = {
      input_tokens: 1100,
      input_tokens_details: { cached_tokens: 1000 },
      output_tokens: 50,
      output_tokens_details: { reasoning_tokens: 20 },
      total_tokens: 1150,
    };
    return named([
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item: { id, ...(call ? { ...call, call_id: `call_${id}` } : message) } },
      { type: "response.completed", response: { id, usage } },
    ]);
  },
  "/chat/completions": ({ say, name, args, rawArgs = JSON.stringify(args), usage = CHAT_USAGE }, id, model) => {
    const chunk = (delta, finish_reason) => ({
      id,
      object: "chat.completion.chunk",
      model,
      created: 1,
      choices: [{ index: 0, delta, finish_reason }],
    });
    const call = { index: 0, id: `call_${id}`, type: "function", function: { name, arguments: rawArgs } };
    const first = chunk({ role: "assistant", ...(name ? { tool_calls: [call] } : { content: say }) }, null);
    return [...bare([first, { ...chunk({}, name ? "tool_calls" : "stop"), usage }]), "data: [DONE]\n\n"];
  },
  ":streamGenerateContent": ({ say, name, args }) => {
    const content = { role: "model", parts: [name ? { functionCall: { name, args } } : { text: say }] };
    const usageMetadata = {
      promptTokenCount: 1100,
      cachedContentTokenCount: 1000,
      candidatesTokenCount: 30,
      thoughtsTokenCount: 20,
      totalTokenCount: 1150,
    };
    return bare([{ candidates: [{ index: 0, finishReason: "STOP", content }], usageMetadata }]);
  },
};

/**
 * Serves on the loopback. Only a request that offers tools takes a step, and is kept in `requests`. A step with a
 * `status` fails that request and all later ones, and one with `hangs` is never answered. A request with the message
 * that a step gives as `child` is answered at once, and takes no step. In place of the steps, a
 * function can choose one for each request, or `{ scripts }` can give the `steps` of each conversation that has all the
 * texts in `when`. `listing` is what /models answers.
 */
export async function serveModel(port, steps, listing = { data: [{ id: "m" }] }) {
  const requests = [];
  let [failure, calls] = [undefined, 0];
  const stepFor = (body) => {
    const parsed = JSON.parse(body);
    const takesStep = parsed.tools?.length > 0 || body.includes('"additional_tools"');
    if (Array.isArray(steps) && steps.some(({ child }) => child && body.includes(`"text":"${child}"`)))
      return { say: "The child has looked." };
    if (takesStep) requests.push(body);
    if (typeof steps === "function") return steps(parsed);
    if (steps.scripts) {
      const script =
        takesStep &&
        steps.scripts.find(({ when }) => when.every((text) => body.includes(JSON.stringify(text).slice(1, -1))));
      return (
        script?.steps?.[body.match(/"type":"(tool_result|function_call_output)"/g)?.length ?? 0] ?? { say: "Done." }
      );
    }
    const step = failure ?? ((takesStep && steps[requests.length - 1]) || { say: "Nothing more." });
    if (step.status) failure = step;
    return step;
  };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => "");
    const path = new URL(request.url, "http://localhost").pathname;
    const format = Object.entries(FORMATS).find(([ending]) => path.endsWith(ending))?.[1];
    if (path.endsWith("/v1/models") && !request.url.includes("?")) return response.end(JSON.stringify(listing));
    if (!format || !body) return response.writeHead(404).end("{}");
    const step = await stepFor(body);
    if (step.hangs) return undefined;
    if (step.status) {
      const error = { type: "error", code: step.status, message: step.say ?? STATUS_CODES[step.status] };
      const headers = { "content-type": "application/json", "retry-after": "0", "x-should-retry": "false" };
      return response.writeHead(step.status, headers).end(JSON.stringify({ type: "error", error }));
    }
    calls++;
    const frames = format(step, `r${Math.random().toString(36).slice(2)}`, JSON.parse(body).model).join("");
    return response.writeHead(200, { "content-type": "text/event-stream" }).end(frames.slice(0, step.cutAt));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    requests,
    url: `http://127.0.0.1:${server.address().port}/v1`,
    /** How many requests were answered, with tools or without. */
    calls: () => calls,
    close: () => server.close().closeAllConnections(),
  };
}
