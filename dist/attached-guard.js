import { attachedGuard } from './index.js';

await attachedGuard(import.meta.dirname);
