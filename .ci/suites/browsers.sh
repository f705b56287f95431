#!/usr/bin/env bash
# The element tests in Firefox and WebKit. `npm test` runs them in Chromium.
set -euo pipefail

.ci/need --install-recommends firefox-esr webkit2gtk-driver xvfb xauth fonts-liberation

status=0
DOKU_BROWSER=firefox npm run test:browser || status=1
DOKU_BROWSER=webkit xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' npm run test:browser || status=1
exit $status
