import { expect, test } from "vitest";
import { isSecretPath } from "./secret-paths.js";

test.each([".env", "api/.env.production", "deploy/ID_RSA", "tls/server.key", "config/secrets.yml", ".aws/credentials"])(
  "%s holds credentials",
  (path) => expect(isSecretPath(path)).toBe(true),
);

test.each([".env.example", "src/env.ts", "src/secrets.py", "id_rsa.pub", "keyboard.keymap", ".env.d.ts"])(
  "%s does not",
  (path) => expect(isSecretPath(path)).toBe(false),
);
