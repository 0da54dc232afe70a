import type { HttpBindings } from "@hono/node-server";
import { redactSecrets, SurefootError } from "@surefoot/common";
import { MAX_TEXT_BYTES } from "@surefoot/ranker";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { timingSafeEqual } from "hono/utils/buffer";
import { shownJson } from "../shown.js";
import { loadAssets } from "./assets.js";
import type { Desk } from "./desk.js";
import { QUERIES, type QueryName } from "./queries.js";

const SELF = ["'self'"];
const NONE = ["'none'"];
/** Any port, so that a forwarded one works. A name that someone else's DNS points here is refused. */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
/** Any other address is the page's to show. */
const FILES = /^\/(api|assets)\/|^\/[^/]*\./;

type Problem = Pick<SurefootError, "code" | "message" | "hint">;
type Status = 400 | 401 | 403 | 404 | 405 | 413 | 500 | 503;

const refuse = (c: Context, status: Status, { code, message, hint }: Problem): Response =>
  c.body(shownJson({ error: { code, message: redactSecrets(message), hint } }), status, {
    "content-type": "application/json",
  });

const NOT_FOUND = {
  code: "NO_SUCH_PAGE",
  message: "There is nothing at this address.",
  hint: "Start from the link that `surefoot console` printed.",
};

export function createApp(desk: Desk, token: string): Hono<{ Bindings: HttpBindings }> {
  const [app, asset] = [new Hono<{ Bindings: HttpBindings }>(), loadAssets()];
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      xFrameOptions: "DENY",
      contentSecurityPolicy: {
        ...{ defaultSrc: NONE, scriptSrc: SELF, styleSrc: SELF, connectSrc: SELF, imgSrc: SELF, fontSrc: SELF },
        ...{ baseUri: NONE, formAction: NONE, frameAncestors: NONE },
      },
    }),
  );
  app.use(async (c, next) => {
    const { host = "", origin = `http://${host}` } = c.env.incoming.headers;
    if (!LOOPBACK.test(host) || origin !== `http://${host}`)
      return refuse(c, 403, {
        ...NOT_FOUND,
        code: "FOREIGN_HOST",
        message: "The console answers only its own page, on the loopback.",
      });
    // By now the URL has been tidied, so it is the request's own line that is looked at.
    return /^[^?]*(\.|%2e){2}/i.test(c.env.incoming.url ?? "") ? refuse(c, 404, NOT_FOUND) : next();
  });

  app.get("/healthz", (c) => c.json({ ok: true }));
  app.get("/readyz", (c) =>
    desk.board().then(
      () => c.json({ ok: true }),
      (error) => c.json({ ok: false, code: error.code ?? "INTERNAL" }, 503),
    ),
  );

  app.use("/api/*", async (c, next) => {
    c.header("cache-control", "no-store");
    if (await timingSafeEqual(c.req.header("authorization") ?? "", `Bearer ${token}`)) return next();
    c.header("www-authenticate", "Bearer");
    return refuse(c, 401, {
      code: "NO_TOKEN",
      message: "This needs the token of the console that is running.",
      hint: NOT_FOUND.hint,
    });
  });
  const tooLong = {
    code: "TEXT_TOO_LONG",
    message: "The text is longer than 200,000 bytes.",
    hint: "Cut it down to what matters.",
  };
  // A text that is too long for a URL comes as a body. Neither way changes anything.
  app.post("/api/*", bodyLimit({ maxSize: 2 * MAX_TEXT_BYTES, onError: (c) => refuse(c, 413, tooLong) }));
  app.on(["GET", "POST"], "/api/:name", async (c) => {
    const name = c.req.param("name");
    if (!Object.hasOwn(QUERIES, name)) return refuse(c, 404, NOT_FOUND);
    const { input, run } = QUERIES[name as QueryName];
    const { data, error } = input.safeParse(
      c.req.method === "POST" ? await c.req.json().catch(() => null) : c.req.query(),
    );
    if (error)
      return refuse(c, 400, {
        ...NOT_FOUND,
        code: "BAD_USAGE",
        message: `The address has a missing or wrong ${error.issues[0]?.path.join(".") || "body"}.`,
      });
    return c.body(shownJson(await run(desk, data as never, c.req.raw.signal)), 200, {
      "content-type": "application/json",
    });
  });

  app.get(
    "*",
    (c) =>
      asset(
        FILES.test(c.req.path) ? c.req.path : "/index.html",
        /\bgzip\b/.test(c.req.header("accept-encoding") ?? ""),
      ) ?? refuse(c, 404, NOT_FOUND),
  );
  app.all("*", (c) =>
    refuse(c, 405, { code: "READ_ONLY", message: "The console changes nothing.", hint: "Use the command line." }),
  );
  app.onError((error, c) => {
    if (error instanceof SurefootError)
      return refuse(
        c,
        error.code.startsWith("NO_SUCH") ? 404 : /^(JOURNAL|DATA|INDEX)_/.test(error.code) ? 503 : 400,
        error,
      );
    return refuse(c, 500, {
      code: "INTERNAL",
      message: String(error),
      hint: "This is a fault in Surefoot. Please report it.",
    });
  });
  return app;
}
