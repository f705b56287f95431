#!/usr/bin/env bash
# The package as users get it: linted, then installed outside the checkout and played.
set -euo pipefail
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export npm_config_audit=false npm_config_fund=false

.ci/need git

node tools/api-docs.mjs --check
node --test test/package/zip.test.js

npm pack --ignore-scripts --silent --pack-destination "$work"
tarball=$(echo "$work"/*.tgz)

cp -R test/package "$work/linters"
(
  cd "$work/linters"
  npm ci
  npx publint run --strict "$tarball"
  npx attw "$tarball" --profile esm-only --format table-flipped \
    --include-entrypoints locales/{es,de,fr} --exclude-entrypoints dist/player.html
)

# The git URL installs the last commit, and builds it by `prepare`.
for source in "$tarball" "git+file://$checkout"; do
  project=$(mktemp -d "$work/project.XXXX")
  echo '{ "private": true, "type": "module" }' >"$project/package.json"
  (cd "$project" && npm_config_allow_git=all npm install "$source")
  DOKU_PROJECT=$project node --test test/package/installed.test.js
done
