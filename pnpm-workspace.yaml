packages:
  - packages/*
  - apps/*
  - tools/testing

# Only the grammars' .wasm files are used, so their native builds stay off.
allowBuilds:
  better-sqlite3: true
  esbuild: false
  tree-sitter-c: false
  tree-sitter-c-sharp: false
  tree-sitter-cpp: false
  tree-sitter-go: false
  tree-sitter-java: false
  tree-sitter-javascript: false
  tree-sitter-php: false
  tree-sitter-python: false
  tree-sitter-ruby: false
  tree-sitter-rust: false
  tree-sitter-typescript: false
