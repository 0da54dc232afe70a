# While changesets wait, this keeps a pull request that versions them. Merging that publishes.
name: Release

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

permissions: {}

concurrency: release

jobs:
  packages:
    # Nothing is published until the repository's owner has set this variable.
    if: >-
      vars.PUBLISH == 'true' && github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' && github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    outputs:
      published: ${{ steps.changesets.outputs.published }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm start -- --version
      - id: changesets
        uses: changesets/action@a45c4d594aa4e2c509dc14a9f2b3b67ba3780d0d # v1.9.0
        with:
          version: node tools/release/version.mjs
          publish: node tools/release/publish.mjs --apply
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

  # The registry checks the published package's mcpName, so this comes second.
  mcp-registry:
    needs: packages
    if: needs.packages.outputs.published == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    defaults:
      run:
        working-directory: apps/mcp-server
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: |
          gh release download "${TAG:?Set MCP_PUBLISHER.}" --repo modelcontextprotocol/registry --pattern mcp-publisher_linux_amd64.tar.gz
          tar xzf mcp-publisher_linux_amd64.tar.gz mcp-publisher
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ vars.MCP_PUBLISHER }}
      - run: |
          ./mcp-publisher login dns --domain surefoot.dev --private-key "$MCP_PRIVATE_KEY"
          ./mcp-publisher publish
        env:
          MCP_PRIVATE_KEY: ${{ secrets.MCP_PRIVATE_KEY }}
