import { isSecretPath, redactSecrets } from "@surefoot/common";
import { fits, UNKNOWN } from "./paths.js";
import type { Surroundings } from "./surroundings.js";

const PUBLIC = /\.pub$|\/\.ssh\/(config|known_hosts[^/]*|authorized_keys)$/;
/** Most files of these names, or in these places, hold only settings, a template or a certificate. */
const SOMETIMES =
  /(\/\.npmrc|\/\.envrc|\.tfvars|\.pem|\/\.env\.(dev|development|test|testing|ci))$|\/(templates|locales?|i18n|schemas?)\/.*\.(json|ya?ml)$/i;
const USUAL_NAMES = [".env", ".env.local", "id_rsa", "id_ed25519", "credentials.json"];
const SECRET_NAME = /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PAT|(API|ACCESS|PRIVATE|SIGNING|SSH|GPG)_?KEY)(_|$)/;
const ABOUT_A_SECRET = /_(FILE|PATH|DIR|NAME|ID|URL|TYPE|LENGTH|TTL|LIMIT|COUNT)$/;

export function isSecretFile(path: string, around: Surroundings): boolean {
  const found = around.disk.stat(path);
  if (/\/\.(ssh|aws|gnupg)$/.test(path)) return true;
  if (found?.isFolder) return false;
  return [path, found?.real ?? path].some((name) => around.isSecret?.(name) ?? holdsSecrets(name, around));
}

function holdsSecrets(path: string, { disk, home }: Surroundings): boolean {
  if (isEnvironmentFile(path)) return true;
  if (!isSecretPath(path) || PUBLIC.test(path)) return false;
  if (!SOMETIMES.test(path)) return true;
  const text = disk.head(path);
  if (!text) return path === `${home}/.npmrc` || (/key|priv/i.test(path) && !path.endsWith(UNKNOWN));
  if (/\.pem$/i.test(path)) return /PRIVATE|SECRET/.test(text) || !text.includes("-----BEGIN ");
  if (path.endsWith(".json")) return redactSecrets(text) !== text;
  return (
    secretLines(text).length > 0 ||
    redactSecrets(text, "settings.ini") !== text ||
    /_(auth\w*|password)\s*=\s*(?!\$\{)\S/.test(text)
  );
}

export function isEnvironmentFile(path: string): boolean {
  return /^\/proc\/[^/]+\/environ$/.test(path);
}

/** The secret file in a folder that a pattern for names is aimed at. One that takes in ordinary files too, as `*` does, has none. */
export function secretAimedAt(pattern: string, folder: string, { disk }: Surroundings): string | undefined {
  const name = pattern.slice(pattern.lastIndexOf("/") + 1);
  if (pattern.startsWith("!") || !/env|id_|credential/.test(name)) return undefined;
  const plain = name.replace(/[*?]/g, "");
  const found =
    /^(\.env|id_)/.test(name) && isSecretPath(plain)
      ? plain
      : USUAL_NAMES.find((one) => fits(one, name) && disk.stat(`${folder}/${one}`));
  return found && `${folder}/${found}`;
}

/** The `NAME=value` lines of a text that hold a credential. */
export function secretLines(text: string): { line: string; name: string }[] {
  const pairs = [...text.matchAll(/^(?:export )?(\w+)=(\S.*)/gm)];
  return pairs.flatMap(([line, name = "", value]) => (isSecretVariable(name, value) ? { line, name } : []));
}

export function isSecretVariable(name: string, value = ""): boolean {
  const line = `${name}=${value}`;
  return (SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name)) || (value.length > 8 && redactSecrets(line) !== line);
}
