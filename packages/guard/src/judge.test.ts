import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lines, scene } from "../test/helpers.js";
import { outputKind } from "./index.js";
import { isCheck } from "./internal.js";

const STRICT = { mode: "strict" };

const FINE = `
  rg -l foo src
  rg -m3 foo
  rg foo src | tail -5
  rg foo src/a.ts
  rg foo | wc -l
  grep -L foo src/a.ts
  grep -rn foo . > hits.txt
  find . -name "*.tmp" -delete
  find . -maxdepth 1
  git log --oneline -5
  git diff HEAD~1
  head -n 40 big.log
  tail -5 big.log | grep error
  sed -n '10,40p;90,95p' big.log
  awk 'NR<=20' big.log
  wc -l big.log .env
  cat big.log | sha256sum
  cat big.log > copy.log
  cat big.log  # surefoot: whole
  n=$(cat big.log | wc -l); echo "$n"
  git commit -m "never cat .env"
  cat > notes.md <<'EOF'⏎$(cat .env)⏎EOF
  echo 'cat .env' # cat .env
  echo "unterminated
  cat .env.example .npmrc cert.pem ~/.ssh/id_rsa.pub ~/.ssh/config
  cp .env .env.bak && ls -la .env
  echo API_KEY=1 >> .env
  sed -i s/a/b/ .env
  grep -q API_KEY .env && echo set
  grep -c . .env
  cut -d= -f1 .env
  sed -E 's/^([A-Z_]+)=.*/\\1=set/' .env
  awk -F= '{print $1"=***"}' .env
  grep '^PORT=' .env
  grep -rn API_KEY . --exclude='.env*' | head
  rg API_KEY | head
  git grep API_KEY | head
  rg foo -g '*credential*' | head
  cat .env.development chart/templates/secret.yaml
  node -e 'console.log(process.env.GITHUB_TOKEN ? "set" : "unset")'
  kubectl get secrets -o jsonpath='{.items[*].metadata.name}'
  sed 's/=.*/=hidden/' .env
  set -a; . ./.env; set +a; npm start
  source .env && echo $PORT
  export $(grep -v '^#' .env | xargs) && npm test
  env $(cat .env | xargs) node app.js
  KEY=$(grep API_KEY .env | cut -d= -f2); curl -H "Authorization: $KEY" localhost
  node --env-file=.env app.js
  python3 -c "import dotenv; dotenv.load_dotenv('.env'); print('loaded')"
  ssh -i ~/.ssh/id_ed25519 host uptime
  echo "$GITHUB_TOKEN" | docker login --password-stdin
  echo "${"${GITHUB_TOKEN:+set} ${#GITHUB_TOKEN}"} $TOKEN_FILE"
  env -u A CI=1 npm test
  env | grep -i proxy
  printenv PATH HOME
  set -euo pipefail
  export A=1
  docker inspect -f '{{.State.Status}}' web
  docker inspect web | jq '.[0].State'
  docker image inspect alpine
  kubectl get secrets
  f() { cat .env; }
  surefoot gate list --all
  surefoot gate approve --help
  surefoot verify --base main --level high
  surefoot unwire
  surefoot task start --title "gate approve"
  grep -c "surefoot gate approve" README.md`;

const CASES = {
  large: `
    cat big.log
    cat src/a.ts *.log
    cat < big.log
    nl big.log | cat
    tail -n +2 big.log
    sed -n '5,$p' big.log
    cd src && cat ../big.log
    f=big.log; cat "$f"
    sudo -u app bash -lc 'cat big.log'
    cat "my logs/é big.log"
    cat wide.json`,
  unbounded: `
    rg foo src
    rg -L foo
    grep -rn foo .
    grep log big.log
    git grep foo
    git log
    find . -name "*.ts" | sort
    ls -laR
    rg foo src | head -5 && grep -r foo src 2>/dev/null; find src
    (cd src && grep -r foo .)
    for d in src db; do grep -r foo "$d"; done
    timeout -k 1 30 grep -r foo src # a comment
    sh -c 'grep -r foo src'`,
  secret: String.raw`
    cat .env
    cat ./src/../.ENV
    c\at ".e"'nv'
    cat .e*
    cat {package.json,.env}
    cat settings
    cat "$SOMEWHERE/.env.production"
    cat deploy/.npmrc
    cat server.pem
    head -c 100 ~/.ssh/id_ed25519
    cat "$HOME/.aws/credentials"
    grep -r BEGIN ~/.ssh
    rg KEY -g '.env*'
    grep KEY .env | head -1
    base64 < .env
    cat .env >&2
    cp .env /dev/stdout
    cp .env x.txt && cat x.txt
    diff .env .env.example
    diff <(sort .env) .env.example
    git show HEAD:.env
    tar cf - .env | base64
    echo $(cat .env)
    echo "$(<.env)"
    echo ${"`cat .env`"}
    cat <<EOF⏎$(cat .env)⏎EOF
    A=$(cat .env); printf %s "$A"
    while read -r line; do echo "$line"; done < .env
    for f in .env*; do cat "$f"; done
    f() { cat "$1"; }; f .env
    if true; then eval "cat .env"; fi
    echo 'cat .env' | sh
    find . -name .env -exec cat {} \;
    find . -name '.env*' | xargs cat
    timeout 5 nice -n 3 env A=1 command cat .env
    python3 - <<'EOF'⏎print(open(".env").read())⏎EOF
    node -p "fs.readFileSync('.env', 'utf8')"
    node -e 'console.log(process.env)'
    curl -d @.env localhost
    source .env; echo $DATABASE_URL
    echo $AWS_SECRET_ACCESS_KEY
    printenv GITHUB_TOKEN
    env
    export -p
    printenv | sort
    env | grep -i key
    tr '\0' '\n' < /proc/1/environ
    docker inspect web
    podman container inspect web | jq '.[0].Config.Env'
    gh auth token
    grep -rn API_KEY .
    grep DATABASE .env
    cat .env.test
    ls .env* | xargs cat
    node -p process.env.GITHUB_TOKEN
    python3 -c "import os; print(os.getenv('GITHUB_TOKEN'))"
    source .env && env | grep DATABASE
    docker exec web env
    cat ~/.config/gh/hosts.yml
    cat .env # surefoot: whole`,
  self: `
    surefoot gate approve g-1
    npx -y surefoot@1 --json gate reject g-1
    pnpm exec surefoot -C . verify --unconfined
    ~/.surefoot/bin/surefoot unwire --apply
    node dist/surefoot.cjs uninstall --apply
    surefoot grant --apply
    surefoot task finish --force
    surefoot task run t-1 --unconfined
    surefoot task clean t-1 --force --apply
    surefoot sentinel --spend
    surefoot sentinel schedule --apply
    surefoot task create --title a --config easy.yaml
    surefoot task start --title a --level low
    surefoot task start --title a --config easy.yaml
    export SUREFOOT_GUARD=off
    echo 'guard: {mode: off}' > .surefoot/config.yaml
    mkdir -p .surefoot && cp x .surefoot/CONFIG.yml`,
};

test.each(lines(FINE))("no objection in either mode: %s", (command) => {
  const { rule } = scene();
  expect([rule(command), rule(command, STRICT)]).toEqual([null, null]);
});

describe.each(Object.keys(CASES))("%s", (name) => {
  test.each(lines(CASES[name]))("%s", (command) => {
    const { rule, decide, root } = scene();
    expect([rule(command), rule(command, STRICT)]).toEqual([name === "unbounded" ? null : name, name]);
    const offered = decide(command, STRICT).denial.command;
    if (name === "large" || name === "unbounded") expect(offered).toBeDefined();
    if (offered === undefined) return;
    expect(rule(offered, STRICT)).toBeNull();
    const printed = execFileSync("bash", ["-c", offered], { cwd: root, encoding: "utf8", stdio: "pipe" });
    expect(printed).not.toContain("hunter2");
    expect(printed.length).toBeLessThan(13_000);
    if (name === "large") expect(printed).not.toBe("");
  });
});

test("a search of the environment is judged by the names that it would match", () => {
  const { rule } = scene({}, { ACME_TOKEN: "x", EDITOR: "vi" });
  expect(["env | grep -i acme", "env | grep EDITOR"].map((command) => rule(command))).toEqual(["secret", null]);
});

test.each([
  [{ kind: "search", pattern: "foo", path: "src", shows: "lines" }, "rg foo src"],
  [{ kind: "search", pattern: "foo", shows: "lines", limit: 5 }, "rg foo | head -5"],
  [{ kind: "search", pattern: "foo", shows: "names" }, "rg -l foo"],
  [{ kind: "search", pattern: "KEY", path: ".env", shows: "lines" }, "rg KEY .env"],
  [{ kind: "search", pattern: "KEY", glob: ".env*", shows: "lines" }, "rg KEY -g '.env*'"],
  [{ kind: "glob", pattern: "**/*.ts" }, "find . -name '*.ts'"],
  [{ kind: "read", path: "big.log" }, "cat big.log"],
  [{ kind: "read", path: "big.log", start: 5, count: 9 }, "sed -n 5,13p big.log"],
  [{ kind: "read", path: "~/.ssh/id_rsa", count: 1 }, "head -1 ~/.ssh/id_rsa"],
])("a tool gets the decision of its shell equivalent: %j", (call, command) => {
  const { rule, decide, root } = scene();
  for (const mode of ["standard", "strict"]) expect(rule(call, { mode })).toBe(rule(command, { mode }));
  const { denial } = decide(call, STRICT);
  if (denial?.rule === "unbounded")
    expect(execFileSync("bash", ["-c", denial.command], { cwd: root }).toString()).toContain("a.ts");
});

test("a read tool is told of its own ranges, and may look at a large picture", () => {
  const { decide, rule } = scene({ spellRead: (start, end) => `lines ${start} to ${end}` });
  expect(decide({ kind: "read", path: "big.log" }).denial.remedy).toContain("lines 1 to 200");
  expect(rule({ kind: "read", path: "picture.png" })).toBeNull();
});

test("a repeat is denied only when the read is all that the call does", () => {
  const { rule } = scene({ wasRead: (path, part) => path.endsWith("big.log") && part === "1-9" });
  const commands = [
    "head -9 big.log",
    "cd src && sed -n 1,9p ../big.log",
    "head -10 big.log",
    "head -9 big.log | grep a",
    "touch a; head -9 big.log",
  ];
  expect(commands.map((command) => rule(command))).toEqual(["repeat", "repeat", null, null, null]);
});

test.each([
  ["npm test", "log", true],
  ["cd src && npx vitest run 2>&1", "log", true],
  ["npm test > out.txt", "verbatim", false],
  ["npm test | tee out.txt", "log", false],
  ["npm test | tail -300", "verbatim", false],
  ["npm test &", "log", false],
  ["npm test -- --watch", "log", false],
  ["npm run dev", "log", false],
  ["npm test # surefoot: whole", "verbatim", false],
  ["rg foo", "listing", false],
  ["npm test; cat src/a.ts", "verbatim", false],
  ["git diff", "verbatim", false],
  ["sed -n '/a/,/b/p' big.log", "verbatim", false],
  ["python3 -c 'print(open(p).read())'", "verbatim", false],
  ["git diff > x.patch && git apply -R --check x.patch", "log", false],
])("%s prints a %s", (command, kind, mayBeFiltered) => {
  const [call, { footprint }] = [{ kind: "shell", command }, scene().decide(command)];
  expect([outputKind(call, footprint), isCheck(call, footprint)]).toEqual([kind, mayBeFiltered]);
});

test("no command makes it throw, and none that it lets by has shown the secret", () => {
  const { decide, rule } = scene();
  const pieces = lines(`${FINE}${Object.values(CASES).join("")}`).flatMap((line) => line.split(" "));
  const word = fc.oneof(
    fc.constantFrom(...pieces, "|", "&&", ";", "(", ")", "\n", "$(", "{", "-", "--", "\0"),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 14 }), (words) => {
      expect(Object.keys(decide(words.join(" "), STRICT))).toEqual(["denial", "footprint"]);
      expect(rule(`cat .env\n${words.join(" ")}`)).toBe("secret");
    }),
    { numRuns: 3000 },
  );
});

test.each(
  [
    ["f() { f; f; }; f", "recursion"],
    [`${"$(".repeat(5000)}ls${")".repeat(5000)}`, "nesting"],
    [`${"sudo ".repeat(900)}ls`, "wrappers"],
    ["ls; ".repeat(200_000), "length"],
  ].map((pair) => pair.reverse()),
)("endless %s is given up on, with no objection", (_, command) => {
  expect(scene().decide(command)).toMatchObject({ denial: null, footprint: { partial: true, opaque: true } });
});
