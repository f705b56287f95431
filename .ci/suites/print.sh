#!/usr/bin/env bash
# SVGs in Chromium beside librsvg, and booklets printed to PDF.
set -euo pipefail

.ci/need librsvg2-bin poppler-utils fonts-liberation

node --import tsx --test --test-concurrency=1 test/print/*.test.js
