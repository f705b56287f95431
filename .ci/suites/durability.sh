#!/usr/bin/env bash
# The Daily server killed under load, run twice over, and cut off from its database. The tests stop what they start.
set -euo pipefail

command -v initdb >/dev/null || .ci/need postgresql

# Any command installs and compiles the server first.
node packages/server/start.mjs --help >/dev/null
node --test --test-concurrency=1 test/durability/*.test.js
