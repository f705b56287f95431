#!/usr/bin/env bash
# React, Vue and Svelte apps, built outside the checkout against the packed package.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -R test/frameworks "$work/apps"
npm pack --ignore-scripts --silent --pack-destination "$work"
(cd "$work/apps" && npm ci --no-audit --no-fund && npm install --no-save --no-audit --no-fund "$work"/*.tgz)
DOKU_APPS="$work/apps" node --test --test-concurrency=1 test/frameworks/*.test.js
