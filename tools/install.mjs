// Installs the dependencies when any is missing or out of date, so that no step comes before `npm start` or `npm test`.
import { execSync, spawnSync } from 'node:child_process';

const complete = spawnSync('npm ls --depth=0 --include=dev', { shell: true }).status === 0;
// Without --ignore-scripts, `prepare` would build just before the caller does. Without --no-save, npm 10 rewrites the lockfile.
if (!complete)
  execSync('npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
