import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SUREFOOT_TEST_SEED ?? 20261226) });

// Tests see neither the developer's git settings nor their Surefoot data.
Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
});
// Nor where their own agents keep their settings.
for (const name of Object.keys(process.env))
  if (
    /^(SUREFOOT_(DATA$|GUARD$|JUDGE)|XDG_(CONFIG|DATA)_HOME|TYPESAFE_|CLAUDE|CODEX|GEMINI|COPILOT|OPENCODE|PI_)/.test(
      name,
    )
  )
    delete process.env[name];

// Every Node that a test starts would read these certificates first, which can take longer than its work.
if (process.env.NODE_EXTRA_CA_CERTS) process.env.SUREFOOT_TEST_CERTS = process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_EXTRA_CA_CERTS;
