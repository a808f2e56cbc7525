require('./index.js').attachedGuard(__dirname);
