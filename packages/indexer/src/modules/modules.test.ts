import { expect, test } from "vitest";
import { familyOf, languageOf } from "../syntax/languages.js";
import { openModules } from "./modules.js";
import { isSettings, projectOf } from "./project.js";

const json = JSON.stringify;
const empty = (paths) => Object.fromEntries(paths.split(" ").map((path) => [path, ""]));

/** Each case is the importer, what it writes, and the files that it gets. `null` is unresolved, and "" a library. */
const PROJECTS = {
  "relative JavaScript": [
    {
      ...empty("src/a.ts src/b.tsx src/dir/index.js src/é中.mjs data.json"),
      "package.json": json({ dependencies: { react: "1" } }),
    },
    ["src/a.ts", "./b", "src/b.tsx"],
    ["src/a.ts", "./b.js", "src/b.tsx"],
    ["src/a.ts", "./dir", "src/dir/index.js"],
    ["src/a.ts", "./é中.mjs", "src/é中.mjs"],
    ["src/a.ts", "../data.json", "data.json"],
    ["src/a.ts", "./gone", null],
    ["src/a.ts", "../../outside", null],
    ["src/a.ts", "react/jsx-runtime", ""],
    ["src/a.ts", "node:fs", ""],
    ["src/a.ts", "@/undeclared", null],
  ],
  "paths in an extended tsconfig, with comments and a base that is not installed": [
    {
      ...empty("app/main.ts lib/money.ts app/src/util/x.ts"),
      "tsconfig.base.json":
        '{ // shared\n "extends": "@tsconfig/node20/tsconfig.json", "compilerOptions": { "paths": { "@lib/*": ["./lib/*"], }, }, }',
      "app/tsconfig.json": json({ extends: "../tsconfig.base" }),
      "app/src/jsconfig.json": json({ compilerOptions: { baseUrl: "." } }),
    },
    ["app/main.ts", "@lib/money", "lib/money.ts"],
    ["app/main.ts", "@lib/gone", null],
    ["app/src/y.js", "util/x", "app/src/util/x.ts"],
  ],
  "workspace packages, neither installed nor built": [
    {
      ...empty(
        "apps/web/main.ts packages/core/src/index.ts packages/core/src/tax.ts packages/core/src/own.ts packages/old/src/index.js",
      ),
      "packages/core/package.json": json({
        name: "@shop/core",
        exports: { ".": { import: "./dist/index.js" }, "./rates": "./dist/tax.js" },
        imports: { "#own": "./src/own.ts" },
      }),
      "packages/old/package.json": json({ name: "old", main: "dist/old.umd.js" }),
      "packages/broken/package.json": "{",
    },
    ["apps/web/main.ts", "@shop/core", "packages/core/src/index.ts"],
    ["apps/web/main.ts", "@shop/core/rates", "packages/core/src/tax.ts"],
    ["apps/web/main.ts", "old", "packages/old/src/index.js"],
    ["packages/core/src/tax.ts", "#own", "packages/core/src/own.ts"],
  ],
  Python: [
    empty(
      "src/shop/__init__.py src/shop/json.py src/shop/pay/__init__.py src/shop/pay/card.py tests/test_a.py tests/util.py other/lib2/tool/__init__.py spaced/part.py",
    ),
    ["tests/test_a.py", "shop.pay.card", "src/shop/pay/card.py"],
    ["tests/test_a.py", "util", "tests/util.py"],
    ["tests/test_a.py", "tool", "other/lib2/tool/__init__.py"],
    ["tests/test_a.py", "spaced.part", "spaced/part.py"],
    ["src/shop/pay/card.py", "..json", "src/shop/json.py"],
    ["src/shop/__init__.py", "json", ""],
    ["src/shop/pay/card.py", ".gone", null],
    ["src/shop/pay/card.py", "......far", null],
  ],
  Go: [
    {
      ...empty("main.go pay/a.go pay/b.go pay/a_test.go sub/x/x.go"),
      "go.mod": "module example.com/shop\n",
      "sub/go.mod": "module example.com/other\n",
    },
    ["main.go", "example.com/shop/pay", "pay/a.go pay/b.go"],
    ["main.go", "example.com/other/x", "sub/x/x.go"],
    ["main.go", "example.com/shop/gone", null],
    ["main.go", "fmt", ""],
  ],
  Rust: [
    {
      ...empty("src/lib.rs src/pay.rs src/pay/card.rs src/tax/mod.rs tests/all.rs"),
      "Cargo.toml": '[package]\nname = "my-shop"\n',
    },
    ["src/lib.rs", "self::tax", "src/tax/mod.rs"],
    ["src/tax/mod.rs", "crate::pay::card::Card", "src/pay/card.rs"],
    ["src/pay/card.rs", "super::super::tax::rate", "src/tax/mod.rs"],
    ["tests/all.rs", "my_shop::pay::charge", "src/pay.rs"],
    ["src/pay.rs", "std::io", ""],
  ],
  Java: [
    empty("src/main/java/a/b/Cart.java src/test/java/a/c/CartTest.java"),
    ["src/test/java/a/c/CartTest.java", "a.b.Cart.Line", "src/main/java/a/b/Cart.java"],
    ["src/test/java/a/c/CartTest.java", "a.b", "src/main/java/a/b/Cart.java"],
    ["src/test/java/a/c/CartTest.java", "a.b.Gone", null],
    ["src/test/java/a/c/CartTest.java", "java.util.List", ""],
  ],
  "the other languages": [
    empty("src/a.c src/time.h include/shop/cart.h lib/shop/cart.rb src/Pay/Card.php Shop.Core/Pay/Card.cs"),
    ["src/a.c", '"time.h"', "src/time.h"],
    ["src/a.c", "<time.h>", ""],
    ["src/a.c", "<shop/cart.h>", "include/shop/cart.h"],
    ["spec/a.rb", "shop/cart", "lib/shop/cart.rb"],
    ["tests/A.php", "Acme\\Pay\\Card", "src/Pay/Card.php"],
    ["App/A.cs", "Shop.Core.Pay", "Shop.Core/Pay/Card.cs"],
  ],
};

test.each(Object.entries(PROJECTS))("resolves %s", async (_name, [files, ...cases]) => {
  const project = projectOf(Object.keys(files), new Map(Object.entries(files).filter(([path]) => isSettings(path))));
  const modules = await openModules(project, new Set(cases.map(([from]) => familyOf(languageOf(from)))));
  const found = cases.map(([from, specifier]) => [
    from,
    specifier,
    modules.filesOf(from, { specifier })?.join(" ") ?? null,
  ]);
  expect(found).toEqual(cases);
});
