#!/usr/bin/env bash
# The built plug-in in Debian's WordPress: installed, written with and played in Chromium.
set -euo pipefail

.ci/need wordpress wordpress-theme-twentytwentythree mariadb-server php-cli php-mysql php-xml php-mbstring php-zip

bash test/wordpress/with-site.sh node --import tsx --test test/wordpress/plugin.test.js
