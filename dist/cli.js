#!/usr/bin/env node
require('./index.js').cli(__dirname, '0.1.0');
