#!/usr/bin/env bash
# The studio, the iframe player, the languages and the house styles.
node --test --test-concurrency=1 test/pages/slow/{studio,studio-board,player,languages,themes}.test.js
