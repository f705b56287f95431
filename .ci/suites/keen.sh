#!/usr/bin/env bash
# Keen accepts the IDs that we write, and we read its own.
set -euo pipefail

.ci/need sgt-puzzles

node --test test/cli/slow/keen.test.js
