// Runs before each test file, also where the files share their modules.
import { afterAll } from 'vitest';
import { removeScratch } from './files.js';

afterAll(removeScratch);
