// A model that follows a script, in each of the four wire formats that the agents speak.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const named = (frames) => frames.map((frame) => `event: ${frame.type}\ndata: ${JSON.stringify(frame)}\n\n`);
const bare = (frames) => frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`);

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
          usage: { input_tokens: 10, output_tokens: 1 },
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
      { type: "message_delta", delta: { stop_reason: name ? "tool_use" : "end_turn" }, usage: { output_tokens: 5 } },
      { type: "message_stop" },
    ]),
  "/responses": ({ say, name, namespace, args, code }, id) => {
    const call = code
      ? { type: "custom_tool_call", name: name ?? "exec", input: code }
      : name && { type: "function_call", name, namespace, arguments: JSON.stringify(args) };
    const message = { type: "message", role: "assistant", content: [{ type: "output_text", text: say }] };
    const usage = { input_tokens: 1000, output_tokens: 5, total_tokens: 1005 };
    return named([
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item: { id, ...(call ? { ...call, call_id: `call_${id}` } : message) } },
      { type: "response.completed", response: { id, usage } },
    ]);
  },
  "/chat/completions": ({ say, name, args }, id, model) => {
    const chunk = (delta, finish_reason) => ({
      id,
      object: "chat.completion.chunk",
      model,
      created: 1,
      choices: [{ index: 0, delta, finish_reason }],
    });
    const call = { index: 0, id: `call_${id}`, type: "function", function: { name, arguments: JSON.stringify(args) } };
    const usage = { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 };
    const first = chunk({ role: "assistant", ...(name ? { tool_calls: [call] } : { content: say }) }, null);
    return [...bare([first, { ...chunk({}, name ? "tool_calls" : "stop"), usage }]), "data: [DONE]\n\n"];
  },
  ":streamGenerateContent": ({ say, name, args }) => {
    const content = { role: "model", parts: [name ? { functionCall: { name, args } } : { text: say }] };
    const usageMetadata = { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 };
    return bare([{ candidates: [{ index: 0, finishReason: "STOP", content }], usageMetadata }]);
  },
};

/** Serves on the loopback. Only a request that offers tools takes a step, and is kept in `requests`. */
export async function serveModel(port, steps) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const path = new URL(request.url, "http://localhost").pathname;
    const format = Object.entries(FORMATS).find(([ending]) => path.endsWith(ending))?.[1];
    if (!format) return response.writeHead(404).end("{}");
    const { tools, model } = JSON.parse(body);
    const takesStep = tools?.length > 0 || body.includes('"additional_tools"');
    const step = (takesStep && steps[requests.push(body) - 1]) || { say: "Nothing more." };
    const id = `r${Math.random().toString(36).slice(2)}`;
    return response.writeHead(200, { "content-type": "text/event-stream" }).end(format(step, id, model).join(""));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { requests, close: () => server.close().closeAllConnections() };
}
