#!/usr/bin/env bash
# The Daily server: its types, then the same tests on SQLite and on PostgreSQL, which they start on loopback.
set -euo pipefail

command -v initdb >/dev/null || .ci/need postgresql
.ci/need nginx

# Any command first installs and builds what the server needs.
npm run --silent server -- --help >/dev/null
npx tsc --project packages/server --noEmit
node --import tsx --test test/server/*.test.js
