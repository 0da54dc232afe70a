packages:
  - packages/*
  - apps/*
  - tools/testing

# LanceDB would bring its own copies of two embedding libraries, which weigh 300 MB and are not used.
overrides:
  "@lancedb/lancedb>@huggingface/transformers": "-"
  "@lancedb/lancedb>openai": "-"

# Only the grammars' .wasm files are used, so their native builds stay off. onnxruntime's script fetches GPU libraries.
allowBuilds:
  better-sqlite3: true
  esbuild: false
  msgpackr-extract: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false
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
