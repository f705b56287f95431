#!/usr/bin/env bash
# SVGs in Chromium beside librsvg, and booklets printed to PDF.
set -euo pipefail

# With the URW fonts, "Helvetica" is another face in librsvg than in Chromium: the harder case.
.ci/need librsvg2-bin poppler-utils fonts-liberation fonts-urw-base35

node --import tsx --test --test-concurrency=1 test/print/*.test.js
