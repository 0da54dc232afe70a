const TEMPLATE = /[._-](example|sample|template|tmpl|dist|defaults?)(\.\w+)?$/i;

const SECRET_FILE = new RegExp(
  [
    /(^|\/)(\.env([._-][^/]*)?|[^/]+\.env|\.envrc|\.dev\.vars)$/,
    /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)(_sk)?|[._]netrc|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|vault-token))$/,
    /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate(\.backup)?)$/,
    /(^|\/)\.?(secrets?|credentials)(\.\w+)?\.(json|ya?ml|toml|ini|txt|properties|xml)$/,
    /(^|\/)(service[-_]?account|client[-_]secret)[^/]*\.json$/,
    /(^|\/)(\.aws\/credentials|\.docker\/config\.json|\.kube\/config|kubeconfig)$/,
    /(^|\/)\.(ssh|gnupg)\//,
    /(^|\/)(\.config\/gh\/hosts\.yml|\.[\w-]+\/([\w-]+\/){0,2}(auth|oauth_creds|application_default_credentials)\.json)$/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "i",
);

/** Whether a path (with `/`) names a file that by convention holds credentials. Templates like `.env.example` do not. */
export function isSecretPath(path: string): boolean {
  return SECRET_FILE.test(path) && !TEMPLATE.test(path) && !/(^|\/)\.env[^/]*\.[cm]?[jt]s$/.test(path);
}
