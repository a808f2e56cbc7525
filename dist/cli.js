#!/usr/bin/env node
import { cli } from './index.js';

await cli(import.meta.dirname, '0.1.0');
